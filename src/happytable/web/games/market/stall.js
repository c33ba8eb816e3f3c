// The public part of the market: the shoppers, the basket, and the last thing that happened.

/** @import { Limit } from "../../lib/clocks.js" */
/** @import { Child } from "../../lib/dom.js" */
/** @import { SeatView } from "../../net/protocol" */
/** @import { Company, Dispatch, State } from "./state.js" */
/** @import { PublicView, Stall } from "./types" */
import { secondsLeft } from "../../lib/clocks.js";
import { classes, h, part } from "../../lib/dom.js";
import { seconds, t } from "../../lib/i18n.js";
import { onPress } from "../../lib/input.js";
import { absenceOf, faceOf, moverOf, nameOf } from "../../lib/people.js";
import { art } from "../../lib/widgets.js";
import { basketOf } from "./pieces.js";
import { delayOf } from "./settings.js";
import { SECONDS_COUNTED } from "./state.js";
import { callOf } from "./words.js";

/** Null until a limit has nearly run out. @param {Limit | null} limit @param {number} now */
export function lastSeconds(limit, now) {
  const left = limit ? secondsLeft(limit.ends, now) : Infinity;
  return left <= SECONDS_COUNTED ? left : null;
}

/** @param {State} state @param {Stall} stall @param {number} seat */
function conditionOf({ unlockedAt, now }, stall, seat) {
  if (unlockedAt[seat] > now) return "locked";
  if (stall.owes_checkout[seat]) return "paying";
  if (stall.passed[seat]) return "passed";
  return stall.supplier === seat ? "supplier" : "";
}

/**
 * Gifts fly along this strip, and so never cross the basket or a hand.
 * @param {State} state @param {Stall} stall @param {Company} company
 * @param {{ seat: number | null, giving: boolean, pointed: number | null }} viewer @param {Dispatch} dispatch
 */
export function shoppers(state, stall, { seats, details }, viewer, dispatch) {
  const row = seats.map((info, seat) => {
    const condition = conditionOf(state, stall, seat);
    const facts = {
      score: stall.scores[seat],
      cards: stall.hand_sizes[seat],
      condition,
      left: condition === "paying" ? lastSeconds(state.limits[seat], state.now) : null,
      link: [absenceOf(info), delayOf(details?.delays_ms[seat] ?? 0)].filter(Boolean).join(" "),
      mine: seat === viewer.seat,
      giver: viewer.giving && seat !== viewer.seat ? viewer.seat : null,
      pointed: viewer.giving && viewer.pointed === seat,
    };
    return part(shopper, info, seat, facts, dispatch);
  });
  return h("div", { class: "shoppers" }, row, state.gift && part(parcel, state.gift, seats.length));
}

/**
 * @param {SeatView} info @param {number} seat
 * @param {{ score: number, cards: number, condition: string, left: number | null, link: string, mine: boolean, giver: number | null, pointed: boolean }} facts
 * @param {Dispatch} dispatch
 */
function shopper(info, seat, { score, cards, condition, left, link, mine, giver, pointed }, dispatch) {
  const takes = giver !== null;
  const doing = condition && t(`market.state.${condition}`);
  const label = [
    takes && t("market.give_to"),
    t("market.shopper", { name: nameOf(info), score, cards }),
    doing,
    link,
  ];
  return h(
    "button",
    {
      class: classes(`shopper ${condition}`, { mine, takes, pointed }),
      "aria-label": label.filter(Boolean).join(" "),
      "aria-disabled": !takes,
      "aria-keyshortcuts": seat + 1,
      ...onPress(() => takes && dispatch({ type: "give", seat: giver, to: seat })),
    },
    h("b", { class: "name" }, nameOf(info)),
    h("span", { class: "portrait", key: score }, faceOf(info)),
    h("span", { class: "counts" }, h("b", {}, art("crown"), score), h("span", {}, art("back"), cards)),
    h("small", { class: "link" }, link),
    doing && h("small", { class: "state" }, doing, left !== null && ` ${left}`),
  );
}

/** It is as wide as a seat, and starts whole seats away from where it ends. @param {NonNullable<State["gift"]>} gift @param {number} seats */
function parcel({ seat, to, count }, seats) {
  const style = {
    width: `${100 / seats}%`,
    left: `${(to * 100) / seats}%`,
    translate: `${(seat - to) * 100}%`,
  };
  return h("i", { class: "art back parcel", key: count, style });
}

/** @param {State} state @param {PublicView} view @param {Company} company @param {Child} beside */
export function counter(state, view, { seats }, beside) {
  return h(
    "div",
    { class: classes("counter", { sale: view.stall.phase === "clear" }) },
    latestNews(state.news, view, seats),
    part(basketOf, view.stall.basket, secondsLeft(state.startsAt, state.now)),
    h("div", { class: "beside" }, beside),
  );
}

/** @param {State["news"]} news @param {PublicView} view @param {SeatView[]} seats */
function latestNews(news, { stall, verdict }, seats) {
  const hidden = !stall.basket.length && stall.supplier !== null && stall.owes_checkout[stall.supplier];
  const seat = hidden ? stall.supplier : news?.event.seat;
  if (typeof seat !== "number") return h("div", { class: "shout quiet" });
  const event = hidden ? null : news?.event;
  const words = event?.type === "purchased" ? callOf(event) : t(`market.call.${event?.type ?? "got"}`);
  const raced = (!event || (event.type === "purchased" && event.call !== "open")) && verdict?.winner === seat;
  return part(
    shout,
    hidden ? "hidden" : news?.count,
    seats[seat],
    Boolean(event?.automatic),
    words,
    raced ? verdict.margin_ms : null,
  );
}

/** @param {unknown} key @param {SeatView} info @param {boolean} automatic @param {string} words @param {number | null} margin */
function shout(key, info, automatic, words, margin) {
  return h(
    "div",
    { class: "shout", key },
    h(
      "span",
      { class: "line" },
      faceOf({ ...info, stand_in: automatic }),
      h("small", { class: "name" }, moverOf(info, { automatic })),
    ),
    h("b", {}, words),
    margin !== null &&
      h(
        "small",
        {},
        margin ? t("market.margin", { time: seconds(margin, margin < 10 ? 3 : 2) }) : t("market.tie"),
      ),
  );
}

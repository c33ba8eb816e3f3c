// The public part of the market: the shoppers, the basket, and the last thing that happened.

/** @import { Child } from "../../kit/dom.js" */
/** @import { MarketView, SeatInfo } from "../../net/protocol" */
/** @import { Moment } from "./board.js" */
import { classes, h } from "../../kit/dom.js";
import { seconds, t } from "../../kit/i18n.js";
import { onPress } from "../../kit/input.js";
import { connectionOf, delayOf, faceOf, nameOf } from "../../kit/people.js";
import { art } from "../../kit/widgets.js";
import { basketOf } from "./pieces.js";
import { callOf } from "./words.js";

const COUNT_DOWN_FROM_MS = 5000;

/** @param {Moment} moment @param {number} seat */
export function timeLeft({ clocks, now }, seat) {
  const clock = clocks[seat];
  if (!clock) return null;
  const left = Math.max(clock.ends - now, 0);
  return {
    share: Math.min(left / clock.length, 1),
    seconds: left <= COUNT_DOWN_FROM_MS ? Math.ceil(left / 1000) : null,
  };
}

/** @param {Moment} moment @param {MarketView} view @param {number} seat */
function stateOf({ unlockedAt, now }, view, seat) {
  if (unlockedAt[seat] > now) return "locked";
  if (view.owes_checkout[seat]) return "paying";
  if (view.passed[seat]) return "passed";
  return view.supplier === seat ? "supplier" : "";
}

/**
 * @typedef {object} Giving
 * @property {number | null} seat Whose panel this is.
 * @property {((to: number) => void) | null} give Null when no checkout is owed.
 * @property {number} [pointed]
 */

/** @param {Moment} moment @param {MarketView} view @param {SeatInfo} info @param {number} seat @param {Giving} giving */
function shopper(moment, view, info, seat, { seat: me, give, pointed }) {
  const state = stateOf(moment, view, seat);
  const takes = give !== null && seat !== me;
  const link = [connectionOf(info, moment.roundTrips[seat]), delayOf(info)].filter(Boolean);
  const facts = t("market.shopper", {
    name: nameOf(info),
    score: view.scores[seat],
    cards: view.hand_sizes[seat],
  });
  const label = [takes && t("market.give_to"), facts, state && t(`market.state.${state}`), ...link]
    .filter(Boolean)
    .join(" ");
  const left = timeLeft(moment, seat)?.seconds;
  return h(
    "button",
    {
      class: classes(`shopper ${state}`, { mine: seat === me, takes, pointed: takes && pointed === seat }),
      "aria-label": label,
      "aria-disabled": !takes,
      "aria-keyshortcuts": seat + 1,
      ...onPress(() => takes && give(seat)),
    },
    h("b", { class: "name" }, nameOf(info)),
    h("span", { class: "portrait", key: view.scores[seat] }, faceOf(info)),
    h(
      "span",
      { class: "counts" },
      h("b", {}, art("crown"), view.scores[seat]),
      h("span", {}, art("back"), view.hand_sizes[seat]),
    ),
    h("small", { class: "link" }, link.join(" ")),
    state &&
      h(
        "small",
        { class: "state" },
        t(`market.state.${state}`),
        state === "paying" && typeof left === "number" && ` ${left}`,
      ),
  );
}

/** Gifts fly along this strip, and so never cross the basket or a hand. @param {Moment} moment @param {MarketView} view @param {Giving} giving */
export function shoppers(moment, view, giving) {
  const { seats, gift } = moment;
  /** @param {number} seat */
  const at = (seat) => `${((seat + 0.5) / seats.length) * 100}%`;
  return h(
    "div",
    { class: "shoppers" },
    seats.map((info, seat) => shopper(moment, view, info, seat, giving)),
    gift &&
      h("i", {
        class: "art back parcel",
        key: gift.count,
        style: { "--from": at(gift.seat), "--to": at(gift.to) },
      }),
  );
}

/** @param {Moment} moment @param {MarketView} view */
function shout({ news, seats, verdict }, view) {
  const veiled = !view.basket.length && view.supplier !== null && view.owes_checkout[view.supplier];
  const seat = veiled ? view.supplier : news?.event.seat;
  if (typeof seat !== "number") return h("div", { class: "shout quiet" });
  const event = veiled ? null : news?.event;
  const words = event?.type === "purchased" ? callOf(event) : t(`market.call.${event?.type ?? "got"}`);
  const raced = (!event || (event.type === "purchased" && event.call !== "open")) && verdict?.winner === seat;
  const margin = raced ? verdict.margin_ms : null;
  return h(
    "div",
    { class: "shout", key: veiled ? "veiled" : news?.count },
    h("span", { class: "line" }, faceOf(seats[seat]), h("small", { class: "name" }, nameOf(seats[seat]))),
    h("b", {}, words),
    margin !== null &&
      h(
        "small",
        {},
        margin ? t("market.margin", { time: seconds(margin, margin < 10 ? 3 : 2) }) : t("market.tie"),
      ),
  );
}

/** @param {Moment} moment @param {MarketView} view @param {Child} beside */
export function counter(moment, view, beside) {
  const countdown = Math.ceil((moment.startsAt - moment.now) / 1000);
  return h(
    "div",
    { class: classes("counter", { sale: view.phase === "clear" }) },
    shout(moment, view),
    basketOf(view.basket, countdown > 0 ? countdown : undefined),
    h("div", { class: "beside" }, beside),
  );
}

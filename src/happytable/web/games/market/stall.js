// The public part of the market: the counter, with its keeper, the basket and the last thing that happened.

/** @import { Child } from "../../lib/dom.js" */
/** @import { SeatView } from "../../net/protocol" */
/** @import { Company, State } from "./state.js" */
/** @import { PublicView } from "./types" */
import { secondsLeft } from "../../lib/clocks.js";
import { classes, h, part } from "../../lib/dom.js";
import { seconds, t } from "../../lib/i18n.js";
import { measured } from "../../lib/measure.js";
import { faceOf, moverOf } from "../../lib/people.js";
import { keeper } from "./keeper.js";
import { basketOf } from "./pieces.js";
import { moodOf } from "./reactions.js";
import { latestLine } from "./shoppers.js";
import { callOf } from "./words.js";

/**
 * `pickers` take the basket's place. The counter is composed in one row while it is `wideFrom` times as wide as high.
 * @param {State} state @param {PublicView} view @param {Company} company
 * @param {{ pickers?: Child, beside?: Child, wideFrom?: number }} more
 */
export function counter(state, view, company, { pickers, beside, wideFrom = 1.55 }) {
  const mood = moodOf(view, state);
  return h(
    "div",
    {
      class: classes("counter", { sale: pickers || view.stall.phase === "clear" }),
      created: measured("counter", wideFrom),
    },
    h("i", { class: "scenery" }),
    part(keeper, mood),
    latestLine(company),
    h("p", { class: "cry", "aria-hidden": true }, t(`market.keeper.${mood}`)),
    !pickers && latestNews(state.news, view, company.seats),
    pickers || part(basketOf, view.stall.basket, secondsLeft(state.startsAt, state.now)),
    beside,
  );
}

/** @param {State["news"]} news @param {PublicView} view @param {SeatView[]} seats */
function latestNews(news, { stall, verdict }, seats) {
  const hidden = !stall.basket.length && stall.supplier !== null && stall.owes_checkout[stall.supplier];
  const seat = hidden ? stall.supplier : news?.event.seat;
  if (typeof seat !== "number") return null;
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
    faceOf({ ...info, stand_in: automatic }),
    h("small", { class: "name" }, moverOf(info, { automatic })),
    h("b", {}, words),
    margin !== null &&
      h(
        "small",
        { class: "margin" },
        margin ? t("market.margin", { time: seconds(margin, margin < 10 ? 3 : 2) }) : t("market.tie"),
      ),
  );
}

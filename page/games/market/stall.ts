// The public part of the market: the counter, with its keeper, the basket and the last thing that happened.

import type { Child } from "../../lib/dom";
import { classes, h, part } from "../../lib/dom";
import { seconds, t } from "../../lib/i18n";
import { measured } from "../../lib/measure";
import { faceOf, moverOf } from "../../lib/people";
import type { SeatView } from "../../lib/protocol";
import { secondsLeft } from "../../table/clocks";
import { keeper } from "./keeper";
import { basketOf } from "./pieces";
import type { PublicView } from "./protocol";
import { moodOf } from "./reactions";
import { latestLine } from "./shoppers";
import type { Company, State } from "./state";
import { callOf } from "./words";

/** `pickers` take the basket's place. The counter is composed in one row while it is `wideFrom` times as wide as high. */
export function counter(
  state: State,
  view: PublicView,
  company: Company,
  { pickers, beside, wideFrom = 1.55 }: { pickers?: Child; beside?: Child; wideFrom?: number },
) {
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

function latestNews(news: State["news"], { stall, verdict }: PublicView, seats: SeatView[]) {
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

function shout(key: unknown, info: SeatView, automatic: boolean, words: string, margin: number | null) {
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

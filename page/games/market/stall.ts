// The public part of the market: the counter, with its keeper, the basket and the call.

import type { Child } from "../../lib/dom";
import { classes, h, part } from "../../lib/dom";
import { t } from "../../lib/i18n";
import { measured } from "../../lib/measure";
import { faceOf } from "../../lib/people";
import { secondsLeft } from "../../table/clocks";
import { basketSpot } from "./basket";
import { latestCall } from "./call";
import { keeper } from "./keeper";
import { basketOf } from "./pieces";
import type { PublicView } from "./protocol";
import { moodOf } from "./reactions";
import { latestLine } from "./shoppers";
import type { Company, State } from "./state";
import { tripOf } from "./trip";

/** `pickers` take the basket's place, and `inSpot` stays behind when the basket leaves. */
export function counter(
  state: State,
  view: PublicView,
  company: Company,
  { pickers, push, inSpot, beside }: { pickers?: Child; push?: () => void; inSpot?: Child; beside?: Child },
) {
  const [mood, trip, { basket, phase }] = [moodOf(view, state), tripOf(state), view.stall];
  const near = Boolean(trip && state.play?.own.some(({ seat }) => seat === trip.seat));
  const carrier = trip && {
    face: faceOf(company.seats[trip.seat]),
    toward: near ? `.panel-${trip.seat} .hand-box` : `.seat-${trip.seat}`,
    near,
    busy: view.held_back || phase === "clear" || state.news?.event.type === "cleared",
    returning: trip.returning,
    push,
  };
  const change = trip && basket.length ? state.news?.change : undefined;
  return h(
    "div",
    {
      class: classes("counter", { sale: pickers || phase === "clear" }),
      created: measured("counter", 1),
    },
    h("i", { class: "scenery" }),
    part(keeper, mood),
    latestLine(company),
    h("p", { class: "cry", "aria-hidden": true }, t(`market.keeper.${mood}`)),
    basketSpot(
      pickers || part(basketOf, basket, secondsLeft(state.startsAt, state.now), change),
      carrier,
      inSpot,
    ),
    beside,
    latestCall(state, company.seats),
  );
}

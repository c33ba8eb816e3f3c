// The call, which is the loudest thing on the board: who has the basket, and what they shout.

import { type Child, h, part } from "../../lib/dom";
import { t } from "../../lib/i18n";
import { faceOf, moverOf } from "../../lib/people";
import type { SeatView } from "../../lib/protocol";
import { art } from "../../lib/widgets";
import { justNow } from "./reactions";
import type { State } from "./state";
import { tripOf } from "./trip";
import { callOf, marginOf } from "./words";

/** `kind` is a call, or the type of an event that has none. */
export type Call = { kind: string; words: string; food: string | null; margin?: string };

/** It shows for a moment after a grab, and for as long as someone has the basket. */
export function latestCall(state: State, seats: SeatView[]) {
  const { play, news } = state;
  const [trip, fresh] = [tripOf(state), justNow(state)];
  const seat = trip?.seat ?? fresh?.seat;
  if (!play || seat === undefined) return null;
  const { stall, verdict, held_back } = play.view;
  const event = held_back ? null : news?.event;
  const raced = (!event || (event.type === "purchased" && event.call !== "open")) && verdict?.winner === seat;
  const margin = raced && verdict.margin_ms !== null ? marginOf("won", verdict.margin_ms) : undefined;
  const kind = stall.phase === "clear" && !fresh ? "cleared" : (event?.type ?? "got");
  const call: Call =
    event?.type === "purchased" && kind === "purchased"
      ? { kind: event.call, words: callOf(event), food: event.ingredient, margin }
      : { kind, words: t(`market.call.${kind}`), food: null, margin };
  const face = faceOf({ ...seats[seat], stand_in: Boolean(event?.automatic) });
  return part(shout, `${news?.count} ${kind}`, face, moverOf(seats[seat], event ?? {}), call);
}

export function shout(key: string, face: Child, name: string, { kind, words, food, margin }: Call) {
  return h(
    "div",
    { class: `shout calls-${kind}`, key, "data-floats": true },
    face,
    h("small", { class: "who" }, h("span", { class: "name" }, name), margin && h("span", {}, margin)),
    h("b", {}, words),
    h("span", { class: "called" }, art(food ?? "basket")),
  );
}

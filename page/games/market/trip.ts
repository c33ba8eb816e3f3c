// The basket's trip to a buyer and back: where it is at any moment, and what that sounds like.

import type { Effect } from "../../lib/store";
import { SLIDE_MS } from "./protocol";
import type { State } from "./state";

export type Trip = { seat: number; returning: boolean };

/** Null while the basket is in the middle. */
export function tripOf({ play, now, startsAt, landsAt, news }: State): Trip | null {
  if (!play || now < startsAt) return null;
  const { stall, race, held_back } = play.view;
  const keeping = (seat: number | null) => (seat === null ? null : { seat, returning: false });
  if (stall.result) return keeping(news?.last ? news.event.seat : null);
  if (stall.phase === "clear") return keeping(stall.actor);
  if (race === null) return keeping(held_back ? stall.supplier : null);
  if (now >= landsAt || stall.supplier === null) return null;
  return { seat: stall.supplier, returning: now >= landsAt - SLIDE_MS };
}

export function soundsOf(before: Trip | null, trip: Trip | null): Effect[] {
  if (!trip) return before?.returning ? [{ do: "sound", name: "thud" }] : [];
  if (trip.seat !== before?.seat) return [{ do: "sound", name: "snatch" }];
  return trip.returning && !before.returning ? [{ do: "sound", name: "shove" }] : [];
}

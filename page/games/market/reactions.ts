// How the stallkeeper and the shoppers take what happens. It all comes from what a spectator sees.

import type { Effect } from "../../lib/store";
import { leaders } from "../../table/leaders";
import type { GameEvent, PublicView, Stall } from "./protocol";
import type { State } from "./state";

export type Mood = "waiting" | "calling" | "pleased" | "refusing" | "ringing" | "yawning";

const NEARLY_OUT = 2;

/** What has only just happened to the basket. */
export function justNow({ news, now }: Pick<State, "news" | "now">) {
  return news && now < news.until ? news.event : null;
}

export function moodOf({ stall, race }: PublicView, state: Pick<State, "news" | "now" | "unlockedAt">): Mood {
  const latest = justNow(state)?.type;
  if (stall.phase === "clear" || latest === "cleared") return "ringing";
  if (latest === "purchased" || stall.result) return "pleased";
  if (state.unlockedAt.some((time) => time > state.now)) return "refusing";
  const [passes, racers] = [stall.passed.filter(Boolean).length, stall.passed.length - 1];
  if (stall.phase === "offer" || passes > racers / 2) return "yawning";
  return race === null ? "waiting" : "calling";
}

/**
 * A buyer is glad, and whoever they overtook is envious. When a hand is nearly empty, the last player is worried.
 * @param newlyLocked Seats.
 */
export function reactions(
  { bought, scores, hand_sizes, result }: Stall,
  events: GameEvent[],
  newlyLocked: number[],
): Effect[] {
  if (result) return [];
  const feelings = new Map<number, "glad" | "sad" | "worried" | "envious">(
    newlyLocked.map((seat) => [seat, "sad"]),
  );
  const purchase = events.filter((event) => event.type === "purchased").at(-1);
  if (purchase) {
    const { seat: buyer, card } = purchase;
    const earlier = scores.map((score, seat) => (seat === buyer ? score - card.length : score));
    if (Math.min(...hand_sizes) <= NEARLY_OUT) feelings.set(scores.indexOf(Math.min(...scores)), "worried");
    for (const seat of leaders(earlier)) if (!leaders(scores).includes(seat)) feelings.set(seat, "envious");
    feelings.set(buyer, "glad");
  }
  const count = bought.flat().length;
  return [...feelings].map(([seat, feeling]) => ({ do: "react", seat, feeling, count }));
}

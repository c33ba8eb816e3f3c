// How the stallkeeper and the shoppers take what happens. It all comes from what a spectator sees.

/** @import { Effect } from "../../lib/store.js" */
/** @import { State } from "./state.js" */
/** @import { GameEvent, PublicView, Stall } from "./types" */

/** @typedef {"waiting" | "calling" | "pleased" | "refusing" | "ringing" | "yawning"} Mood */

const NEARLY_OUT = 2;

/** Nobody leads until someone has scored. @param {number[]} scores @param {number} seat */
export function leads(scores, seat) {
  return scores[seat] > 0 && scores[seat] === Math.max(...scores);
}

/** What has only just happened to the basket. @param {Pick<State, "news" | "now">} state */
export function justNow({ news, now }) {
  return news && now < news.until ? news.event : null;
}

/** @param {PublicView} view @param {Pick<State, "news" | "now" | "unlockedAt">} state @returns {Mood} */
export function moodOf({ stall, race }, state) {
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
 * @param {Stall} stall @param {GameEvent[]} events @param {number[]} newlyLocked Seats. @returns {Effect[]}
 */
export function reactions({ bought, scores, hand_sizes, result }, events, newlyLocked) {
  if (result) return [];
  /** @type {Map<number, "glad" | "sad" | "worried" | "envious">} */
  const feelings = new Map(newlyLocked.map((seat) => [seat, "sad"]));
  const purchase = events.filter((event) => event.type === "purchased").at(-1);
  if (purchase) {
    const { seat: buyer, card } = purchase;
    const earlier = scores.map((score, seat) => (seat === buyer ? score - card.length : score));
    if (Math.min(...hand_sizes) <= NEARLY_OUT) feelings.set(scores.indexOf(Math.min(...scores)), "worried");
    for (const seat of scores.keys())
      if (leads(earlier, seat) && !leads(scores, seat)) feelings.set(seat, "envious");
    feelings.set(buyer, "glad");
  }
  const count = bought.flat().length;
  return [...feelings].map(([seat, feeling]) => ({ do: "react", seat, feeling, count }));
}

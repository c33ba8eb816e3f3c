// The count at a podium: one place after another from the last, and the first two together after a drum roll.

/** @import { Effect, Moment } from "../lib/store.js" */

/** @typedef {{ places: number[], began: number, elapsed: number, shownAt: number[], ends: number }} Count The last three are from `began`. */

const FIRST_AT_MS = 500;
const DRUM_ROLL_MS = 1400;
const RISES_FOR_MS = 700;
const RISES_EVERY_MS = 70;

/** A tie shares a place. @param {{ scores: number[], winners: number[] }} result */
export function placesOf({ scores, winners }) {
  const worth = scores.map((score, seat) => (winners.includes(seat) ? Infinity : score));
  return worth.map((own) => 1 + worth.filter((other) => other > own).length);
}

/** @param {number[]} places @param {number} stepMs @param {number} now @returns {Count} */
export function beginCount(places, stepMs, now) {
  const lower = [...new Set(places)].filter((place) => place > 2).sort((a, b) => b - a);
  const top = FIRST_AT_MS + lower.length * stepMs + DRUM_ROLL_MS;
  const shownAt = places.map((place) => (place > 2 ? FIRST_AT_MS + lower.indexOf(place) * stepMs : top));
  return { places, began: now, elapsed: 0, shownAt, ends: top + RISES_FOR_MS };
}

/** @param {Count | null} count */
export function isCounting(count) {
  return count !== null && count.elapsed < count.ends;
}

/** How far a score has risen, from 0 to 1, or null until its turn. @param {Count | null} count @param {number} index */
export function risen(count, index) {
  if (!count) return 1;
  const since = count.elapsed - count.shownAt[index];
  return since < 0 ? null : Math.min(since / RISES_FOR_MS, 1);
}

/** @param {Count} count */
function drumRollAt({ ends }) {
  return ends - RISES_FOR_MS - DRUM_ROLL_MS;
}

/** @param {Count | null} count */
export function countWakesAt(count) {
  if (!count || !isCounting(count)) return Infinity;
  const { began, elapsed, shownAt, ends } = count;
  const rising = shownAt.some((at) => at <= elapsed && elapsed < at + RISES_FOR_MS);
  const next = [...shownAt, drumRollAt(count), ends, rising ? elapsed + RISES_EVERY_MS : Infinity];
  return began + Math.min(...next.filter((at) => at > elapsed));
}

/** A hurried count ends at once. @param {Count} count @param {Moment} moment @returns {[Count, ...Effect[]]} */
export function countOn(count, { now, hurried }) {
  if (!isCounting(count) || (!hurried && now < countWakesAt(count))) return [count];
  // A little is added, since `began + at - began` can fall short of `at`.
  const elapsed = hurried ? count.ends : Math.min(now - count.began + 0.001, count.ends);
  const next = { ...count, elapsed };
  if (!isCounting(next)) return [next];
  /** @param {number} at */
  const reached = (at) => count.elapsed < at && at <= elapsed;
  const name = reached(drumRollAt(count)) ? "drumroll" : count.shownAt.some(reached) ? "thud" : "tick";
  return [next, { do: "sound", name }];
}

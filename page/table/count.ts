// The count at a podium: one place after another from the last, and the first two together after a drum roll.

import type { Effect, Moment } from "../lib/store";

/** The last three are from `began`. */
export type Count = { places: number[]; began: number; elapsed: number; shownAt: number[]; ends: number };

const FIRST_AT_MS = 500;
const DRUM_ROLL_MS = 1400;
const RISES_FOR_MS = 700;
const RISES_EVERY_MS = 70;

/** A tie shares a place. */
export function placesOf({ scores, winners }: { scores: number[]; winners: number[] }) {
  const worth = scores.map((score, seat) => (winners.includes(seat) ? Infinity : score));
  return worth.map((own) => 1 + worth.filter((other) => other > own).length);
}

export function beginCount(places: number[], stepMs: number, now: number): Count {
  const lower = [...new Set(places)].filter((place) => place > 2).sort((a, b) => b - a);
  const top = FIRST_AT_MS + lower.length * stepMs + DRUM_ROLL_MS;
  const shownAt = places.map((place) => (place > 2 ? FIRST_AT_MS + lower.indexOf(place) * stepMs : top));
  return { places, began: now, elapsed: 0, shownAt, ends: top + RISES_FOR_MS };
}

export function isCounting(count: Count | null) {
  return count !== null && count.elapsed < count.ends;
}

/** How far a score has risen, from 0 to 1, or null until its turn. */
export function risen(count: Count | null, index: number) {
  if (!count) return 1;
  const since = count.elapsed - count.shownAt[index];
  return since < 0 ? null : Math.min(since / RISES_FOR_MS, 1);
}

function drumRollAt({ ends }: Count) {
  return ends - RISES_FOR_MS - DRUM_ROLL_MS;
}

export function countWakesAt(count: Count | null) {
  if (!count || !isCounting(count)) return Infinity;
  const { began, elapsed, shownAt, ends } = count;
  const rising = shownAt.some((at) => at <= elapsed && elapsed < at + RISES_FOR_MS);
  const next = [...shownAt, drumRollAt(count), ends, rising ? elapsed + RISES_EVERY_MS : Infinity];
  return began + Math.min(...next.filter((at) => at > elapsed));
}

/** A hurried count ends at once. */
export function countOn(count: Count, { now, hurried }: Moment): [Count, ...Effect[]] {
  if (!isCounting(count) || (!hurried && now < countWakesAt(count))) return [count];
  // A little is added, since `began + at - began` can fall short of `at`.
  const elapsed = hurried ? count.ends : Math.min(now - count.began + 0.001, count.ends);
  const next = { ...count, elapsed };
  if (!isCounting(next)) return [next];
  const reached = (at: number) => count.elapsed < at && at <= elapsed;
  const name = reached(drumRollAt(count)) ? "drumroll" : count.shownAt.some(reached) ? "thud" : "tick";
  return [next, { do: "sound", name }];
}

// Time limits on the page's own clock, which is that of `performance.now`.

import type { TimeLeft } from "../lib/protocol";

export type Limit = { ends: number; length: number };
const JITTER_MS = 150;

/** Each message tells the time left again, a little differently; that alone does not change the limit. */
export function limitFrom(clock: TimeLeft | null | undefined, now: number, old?: Limit | null): Limit | null {
  if (!clock) return null;
  const ends = now + clock.left_ms;
  return old?.length === clock.of_ms && Math.abs(old.ends - ends) < JITTER_MS
    ? old
    : { ends, length: clock.of_ms };
}

export function secondsLeft(ends: number, now: number) {
  return Math.max(Math.ceil((ends - now) / 1000), 0);
}

/** When `secondsLeft` next changes, if only the last `counted` seconds are shown. */
export function nextSecond(ends: number, now: number, counted = Infinity) {
  const left = secondsLeft(ends, now);
  return left ? ends - Math.min(left - 1, counted) * 1000 : Infinity;
}

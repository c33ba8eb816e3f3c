// Time limits on the page's own clock, which is that of `performance.now`.

/** @import { TimeLeft } from "../net/protocol" */

/** @typedef {{ ends: number, length: number }} Limit */
const JITTER_MS = 150;

/**
 * Each message tells the time left again, a little differently; that alone does not change the limit.
 * @param {TimeLeft | null | undefined} clock @param {number} now @param {Limit | null} [old] @returns {Limit | null}
 */
export function limitFrom(clock, now, old) {
  if (!clock) return null;
  const ends = now + clock.left_ms;
  return old?.length === clock.of_ms && Math.abs(old.ends - ends) < JITTER_MS
    ? old
    : { ends, length: clock.of_ms };
}

/** @param {number} ends @param {number} now */
export function secondsLeft(ends, now) {
  return Math.max(Math.ceil((ends - now) / 1000), 0);
}

/** When `secondsLeft` next changes, if only the last `counted` seconds are shown. @param {number} ends @param {number} now */
export function nextSecond(ends, now, counted = Infinity) {
  const left = secondsLeft(ends, now);
  return left ? ends - Math.min(left - 1, counted) * 1000 : Infinity;
}

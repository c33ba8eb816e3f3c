// A count of days that a wrong clock cannot move far, and by which tables expire.

/** `at` is the clock's reading, in seconds, when the count was last advanced. `owed` is how far the clock has gone back. */
export type DayCount = { days: number; at: number; owed: number };

/** The most that one jump of the clock adds to the count. */
const MAX_STEP_DAYS = 7;
const IDLE_TABLE_DAYS = 30;

/** A step back is set against later steps forward, so a clock that is wrong again and again gains nothing more. */
export function advanced(count: DayCount | undefined, now: number): DayCount {
  if (!count) return { days: 0, at: now, owed: 0 };
  const step = Math.min(Math.max((now - count.at) / 86400, -MAX_STEP_DAYS), MAX_STEP_DAYS) - count.owed;
  return { days: count.days + Math.max(step, 0), at: now, owed: Math.max(-step, 0) };
}

/** A game in progress is kept for as long as it takes. A table from before the count began was used on day 0. */
export function hasExpired({ playing, used = 0 }: { playing: boolean; used?: number }, today: number) {
  return !playing && today - used > IDLE_TABLE_DAYS + MAX_STEP_DAYS;
}

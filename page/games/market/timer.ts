// The time left, as a few pips. A bar would be an animation, and any that runs in a race slows every tap.

import { classes, h } from "../../lib/dom";
import { art, icon } from "../../lib/widgets";
import type { Limit } from "../../table/clocks";
import { nextSecond, secondsLeft } from "../../table/clocks";

const PIPS = 5;
const SECONDS_COUNTED = 5;

/** Null until a limit has nearly run out. */
export function lastSeconds(limit: Limit | null, now: number) {
  const left = limit ? secondsLeft(limit.ends, now) : Infinity;
  return left <= SECONDS_COUNTED ? left : null;
}

/** When each pip goes out. */
function pipTimes({ ends, length }: Limit) {
  return Array.from({ length: PIPS }, (_, pip) => ends - (length * pip) / PIPS);
}

export function pipsLeft(limit: Limit | null, now: number) {
  return limit && pipTimes(limit).filter((time) => time > now).length;
}

/** The times, some of them past, at which what is shown of a limit changes. */
export function changesOf(limit: Limit, now: number) {
  return [nextSecond(limit.ends, now, SECONDS_COUNTED), ...pipTimes(limit)];
}

/**
 * @param seconds The last few.
 * @param locked Seconds.
 */
export function timer(pips: number | null, seconds: number | null, locked: number) {
  const row = pips !== null && [
    icon("hourglass"),
    Array.from({ length: PIPS }, (_, pip) => h("i", { class: classes("pip", { lit: pip < pips }) })),
    h("b", {}, seconds),
  ];
  return h(
    "div",
    { class: classes("timer", { idle: !row && !locked }), "aria-hidden": true },
    locked ? h("b", {}, art("lock"), locked) : row,
  );
}

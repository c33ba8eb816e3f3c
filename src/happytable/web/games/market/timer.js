// The time left, as a few pips. A bar would be an animation, and any that runs in a race slows every tap.

/** @import { Limit } from "../../lib/clocks.js" */
import { nextSecond, secondsLeft } from "../../lib/clocks.js";
import { classes, h } from "../../lib/dom.js";
import { art, icon } from "../../lib/widgets.js";

const PIPS = 5;
const SECONDS_COUNTED = 5;

/** Null until a limit has nearly run out. @param {Limit | null} limit @param {number} now */
export function lastSeconds(limit, now) {
  const left = limit ? secondsLeft(limit.ends, now) : Infinity;
  return left <= SECONDS_COUNTED ? left : null;
}

/** When each pip goes out. @param {Limit} limit */
function pipTimes({ ends, length }) {
  return Array.from({ length: PIPS }, (_, pip) => ends - (length * pip) / PIPS);
}

/** @param {Limit | null} limit @param {number} now */
export function pipsLeft(limit, now) {
  return limit && pipTimes(limit).filter((time) => time > now).length;
}

/** The times, some of them past, at which what is shown of a limit changes. @param {Limit} limit @param {number} now */
export function changesOf(limit, now) {
  return [nextSecond(limit.ends, now, SECONDS_COUNTED), ...pipTimes(limit)];
}

/** @param {number | null} pips @param {number | null} seconds The last few. @param {number} locked Seconds. */
export function timer(pips, seconds, locked) {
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

// What the pad's three pages share.

/** @import { Child } from "../../../lib/dom.js" */
/** @import { Mood } from "../bird.js" */
/** @import { Pad } from "./state.js" */
import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { tidyName } from "../../../lib/input.js";
import { bird } from "../bird.js";

/** @typedef {(pad: Pad) => void} Write Replaces the pad, which is then kept and drawn. */

/** The colour of its tail. @param {number} seat */
export function colourName(seat) {
  return t(`turkey.pad.colour.${seat + 1}`);
}

/** Isolated, lest it reorder a sentence or be given zhuyin. @param {Pad} pad @param {number} seat */
export function nameAt({ turkeys }, seat) {
  const typed = tidyName(turkeys[seat].name);
  return typed ? `\u2068${typed}\u2069` : colourName(seat);
}

/** @param {Pad} pad @param {number} seat @param {Mood} mood */
export function figure(pad, seat, mood, fat = pad.turkeys[seat].fat) {
  const drawn = bird(seat, { fat, mood, hat: pad.farmer === seat });
  return h("span", { class: "pad-figure", "aria-hidden": true }, drawn);
}

/** The focus moves to it when its page is turned to. @param {...Child} words */
export function pageTitle(...words) {
  return h("h2", { class: "pad-title", tabindex: -1 }, ...words);
}

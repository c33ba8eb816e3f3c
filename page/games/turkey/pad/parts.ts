// What the pad's three pages share.

import type { Child } from "../../../lib/dom";
import { h } from "../../../lib/dom";
import { t } from "../../../lib/i18n";
import { tidyName } from "../../../lib/input";
import type { Mood } from "../bird";
import { bird } from "../bird";
import type { Pad, Turkey } from "./state";

/**
 * Changes the pad. It takes a function, since a second tap can come before the frame that shows the first.
 * @param tell What a screen reader says of the changed pad.
 */
export type Write = (change: (pad: Pad) => Pad, tell?: (pad: Pad) => string) => void;

/** What a turkey with no name is called. */
export function colourName({ colour }: Turkey) {
  return t(`turkey.pad.colour.${colour}`);
}

/** Isolated, lest it reorder a sentence or be given zhuyin. */
export function nameAt({ turkeys }: Pad, seat: number) {
  const typed = tidyName(turkeys[seat].name);
  return typed ? `\u2068${typed}\u2069` : colourName(turkeys[seat]);
}

export function figure(pad: Pad, seat: number, mood: Mood, fat = pad.turkeys[seat].fat) {
  const drawn = bird(pad.turkeys[seat].colour, { fat, mood, hat: pad.farmer === seat });
  return h("span", { class: "pad-figure", "aria-hidden": true }, drawn);
}

/** The focus moves to it when its page is turned to. */
export function pageTitle(...words: Child[]) {
  return h("h2", { class: "pad-title", tabindex: -1 }, ...words);
}

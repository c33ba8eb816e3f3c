// What a seat is saying, for a board or the lobby to put by that seat.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { art } from "../lib/widgets.js";

/** @typedef {{ key: number, sticker: string } | { key: number, line: string }} Said A `line` is a key of the catalogue. */

/** A sticker is a square picture of the class `sticker`, and a line is a bubble of the class `spoken`. @param {Said} said */
export function speech(said) {
  return "sticker" in said
    ? h(
        "span",
        { class: "sticker", key: said.key },
        art(`sticker-${said.sticker}`, t(`sticker.${said.sticker}`)),
      )
    : h("span", { class: "spoken", key: said.key }, t(said.line));
}

// What a seat is saying, for a board or the lobby to put by that seat.

import { h } from "../../lib/dom";
import { t } from "../../lib/i18n";
import { art } from "../../lib/widgets";

/** A `line` is a key of the catalogue. */
export type Said = { key: number; sticker: string } | { key: number; line: string };

/** A sticker is a square picture of the class `sticker`, and a line is a bubble of the class `spoken`. */
export function speech(said: Said) {
  return "sticker" in said
    ? h(
        "span",
        { class: "sticker", key: said.key },
        art(`sticker-${said.sticker}`, t(`sticker.${said.sticker}`)),
      )
    : h("span", { class: "spoken", key: said.key }, t(said.line));
}

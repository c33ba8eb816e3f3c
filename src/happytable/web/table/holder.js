// The element that a board is drawn in, at a table or in a lesson.

/** @import { Game } from "../games/index.js" */
/** @import { Child } from "../lib/dom.js" */
import { classes, h } from "../lib/dom.js";

/** Pictures fly in its sky. @param {Game} game @param {Record<string, unknown>} marks @param {Child} board */
export function boardHolder(game, marks, board) {
  return h(
    "div",
    { class: classes(`holder game-${game.name}`, marks) },
    board,
    h("div", { class: "sky", unmanaged: true }),
  );
}

// The element that a board is drawn in, at a table or in a lesson, and the button that hurries it.

/** @import { Game } from "../games/index.js" */
/** @import { Child } from "../lib/dom.js" */
import { classes, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { onTap } from "../lib/input.js";
import { icon } from "../lib/widgets.js";

/** Pictures fly in its sky. @param {Game} game @param {Record<string, unknown>} marks @param {Child} board */
export function boardHolder(game, marks, board) {
  return h(
    "div",
    { class: classes(`holder game-${game.name}`, marks) },
    board,
    h("div", { class: "sky", unmanaged: true }),
  );
}

/** @param {(action: { type: "skip" }) => void} dispatch */
export function skipButton(dispatch) {
  const label = t("app.skip");
  return h(
    "button",
    { class: "round", "aria-label": label, title: label, ...onTap(() => dispatch({ type: "skip" })) },
    icon("skip"),
  );
}

// The element that a board is drawn in, at a table or in a lesson, and the button that hurries it.

import type { Child } from "../lib/dom";
import { classes, h } from "../lib/dom";
import { t } from "../lib/i18n";
import { onTap } from "../lib/input";
import { icon } from "../lib/widgets";
import type { Game } from "./game";

/** Pictures fly in its sky. */
export function boardHolder(game: Game, marks: Record<string, unknown>, board: Child) {
  return h(
    "div",
    { class: classes(`holder game-${game.name}`, marks) },
    board,
    h("div", { class: "sky", unmanaged: true }),
  );
}

export function skipButton(dispatch: (action: { type: "skip" }) => void) {
  const label = t("app.skip");
  return h(
    "button",
    { class: "round", "aria-label": label, title: label, ...onTap(() => dispatch({ type: "skip" })) },
    icon("skip"),
  );
}

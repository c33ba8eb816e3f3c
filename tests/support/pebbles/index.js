// The third game's page. The test builds this folder as games/pebbles/.

import { h } from "../../lib/dom";
import { addTexts, t } from "../../lib/i18n";
import en from "./text/en.json";

addTexts({ en });

export const game = {
  name: "pebbles",
  board: {
    start: { play: null },
    update(state, action) {
      if (action.type === "play") return [{ play: action }];
      return action.type === "move"
        ? [state, { do: "send", command: action, reply: { type: "tick" } }]
        : [state];
    },
    view: ({ play }, _, dispatch) =>
      play?.own.map(({ seat, turn, choices }) =>
        choices.map((move) =>
          h(
            "button",
            { class: "button option", onclick: () => dispatch({ type: "move", seat, turn, move }) },
            t("pebbles.take", move),
          ),
        ),
      ),
    wakeAt: () => Infinity,
    status: ({ play }) => (play ? t("pebbles.left", play.view) : ""),
    busy: () => false,
    ending: ({ play }) => (play?.view.result ? play.view : null),
  },
  settings: () => null,
  working: () => null,
};

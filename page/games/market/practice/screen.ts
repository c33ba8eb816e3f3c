// What a level, a rush and a class's rush have in common as screens.

import { type Child, classes, h } from "../../../lib/dom";
import { t } from "../../../lib/i18n";
import type { Screen } from "../../../lib/store";
import { speak } from "../../../lib/voice";
import { icon } from "../../../lib/widgets";
import type { Drill } from "../protocol";
import { board } from "./board";
import { intro, introWords } from "./pages";
import { type Action, isPlaying, START, type State, update, wakeAt } from "./state";

type Parts = {
  /** The player's. */
  face: string;
  /** The drill as the introduction describes it. */
  described?: Drill;
  /** What the voice says as it opens. */
  spoken?: string;
  bar: (state: State, dispatch: (action: Action) => void) => Child;
  result: (state: State) => Child;
  /** Called after every action, to save what it changed. */
  save: (before: State, state: State) => void;
};

export function drillScreen(
  drill: Drill,
  { face, described = drill, spoken = introWords(drill), bar, result, save }: Parts,
): Screen<State, Action | { type: "saved" }> {
  return {
    start: START,
    update: (state, action, moment) =>
      action.type === "saved"
        ? [state]
        : [...update(drill, state, action, moment), { do: "send", command: state, reply: { type: "saved" } }],
    wakeAt: (state) => wakeAt(drill, state),
    async send(before: State, { state }) {
      save(before, state);
      return null;
    },
    open({ dispatch }, signal) {
      document.addEventListener("visibilitychange", () => document.hidden && dispatch({ type: "pause" }), {
        signal,
      });
      speak(spoken);
    },
    view(state, dispatch) {
      const page = isPlaying(state)
        ? board(drill, state, face, dispatch)
        : state.phase === "intro"
          ? intro(described, () => dispatch({ type: "start" }))
          : result(state);
      return h("div", { class: "game" }, bar(state, dispatch), arena(state, page, dispatch));
    },
  };
}

/** The page is covered while the drill is paused. */
function arena(state: State, page: Child, dispatch: (action: Action) => void) {
  const resume = { class: "button primary big pointed", onclick: () => dispatch({ type: "resume" }) };
  return h(
    "div",
    { class: "arena" },
    h("div", { class: classes("holder game-market", { hidden: state.paused }), key: isPlaying(state) }, page),
    state.paused &&
      h("div", { class: "cover" }, icon("pause"), h("button", resume, icon("play"), t("menu.resume"))),
  );
}

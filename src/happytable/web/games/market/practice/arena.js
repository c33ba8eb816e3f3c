// What is under a drill's bar: its scene, or the cover over it while it is paused.

/** @import { Child } from "../../../lib/dom.js" */
/** @import { Action, State } from "./state.js" */
import { classes, h } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { icon } from "../../../lib/widgets.js";

/** @param {State} state */
export function isPlaying({ phase }) {
  return phase !== "intro" && phase !== "over";
}

/** @param {State} state @param {Child} scene @param {(action: Action) => void} dispatch */
export function arena(state, scene, dispatch) {
  const resume = { class: "button primary big pointed", onclick: () => dispatch({ type: "resume" }) };
  return h(
    "div",
    { class: "arena" },
    h(
      "div",
      { class: classes("holder game-market", { hidden: state.paused }), key: isPlaying(state) },
      scene,
    ),
    state.paused &&
      h("div", { class: "cover" }, icon("pause"), h("button", resume, icon("play"), t("menu.resume"))),
  );
}

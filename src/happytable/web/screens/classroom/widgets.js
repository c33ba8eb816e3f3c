// What the pupils' pages and the projector have in common.

/** @import { Pupil } from "./pupil/index.js" */
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { art } from "../../lib/widgets.js";

/** @param {Pupil} visit @param {boolean} [withWords] */
export function handButton({ view, ask }, withWords = false) {
  const label = t("classroom.hand");
  const props = {
    class: withWords ? "button raise" : "round raise",
    "aria-pressed": view.hand,
    "aria-label": label,
    title: label,
    onclick: () => ask({ type: "class.hand", on: !view.hand }),
  };
  return h("button", props, art("raised-hand"), withWords && label);
}

/** @param {string} words */
export function eyesOnMe(words) {
  return h("div", { class: "eyes-on-me", role: "alert" }, art("eyes"), h("h2", {}, words));
}

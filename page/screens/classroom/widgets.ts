// What the pupils' pages and the projector have in common.

import { h } from "../../lib/dom";
import { t } from "../../lib/i18n";
import { bareNotice, loading, tryAgainButton } from "../../lib/notice";
import type { Screen } from "../../lib/store";
import { art } from "../../lib/widgets";
import type { Pupil } from "./session";

export function handButton({ view, ask }: Pupil, withWords = false) {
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

/** With no way Home, while it waits or if it fails. */
export function loadingInClass(load: () => Promise<Screen>) {
  return loading(load, () => bareNotice(t("app.unreachable"), tryAgainButton()), bareNotice);
}

export function eyesOnMe(words: string) {
  return h("div", { class: "eyes-on-me", role: "alert" }, art("eyes"), h("h2", {}, words));
}

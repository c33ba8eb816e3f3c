// A screen with one thing to say.

import { h } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { linkTo } from "../kit/navigation.js";
import { art } from "../kit/widgets.js";

/** @param {string} text */
export function notice(text) {
  const home = h("a", { class: "button", ...linkTo("") }, t("app.home"));
  return h("div", { class: "notice" }, art("turkey"), h("h1", { "aria-live": "polite" }, text), home);
}

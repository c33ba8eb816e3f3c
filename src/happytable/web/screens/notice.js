// A screen with one thing to say.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { linkTo } from "../lib/navigation.js";
import { art } from "../lib/widgets.js";

/** @param {string} text @param {import("../lib/dom.js").Child} [wayOn] */
export function notice(text, wayOn) {
  const home = h("a", { class: "button", ...linkTo("") }, t("app.home"));
  return h("div", { class: "notice" }, art("turkey"), h("h1", { "aria-live": "polite" }, text), wayOn, home);
}

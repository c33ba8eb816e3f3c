// The rules and our rulings, one tap away.

/** @import { Game } from "../games/index.js" */
import { h } from "../lib/dom.js";
import { numbered, t } from "../lib/i18n.js";
import { sheet } from "../lib/sheets.js";

/** @param {Game} game */
export function openRules({ name, rulesPicture }) {
  /** @param {string} part */
  const items = (part) => numbered(`${name}.${part}`).map((text) => h("li", {}, text));
  return sheet(t("rules.title"), () => [
    h("p", {}, h("b", {}, t(`${name}.goal`))),
    h("div", { class: `game-${name}` }, rulesPicture()),
    h("ol", {}, items("rule")),
    h("h3", {}, t("rules.rulings")),
    h("p", { class: "note" }, t("rules.rulings.note")),
    h("ul", {}, items("ruling")),
    h("h3", {}, t("rules.keys")),
    h("p", {}, t(`${name}.keys`)),
    h("p", { class: "note" }, t(`${name}.credit`)),
  ]);
}

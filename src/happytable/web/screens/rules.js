// The rules and our rulings, one tap away.

/** @import { Game, Options } from "../games/index.js" */
/** @import { HouseRules } from "./house-rules/index.js" */
import { h } from "../lib/dom.js";
import { numbered, t } from "../lib/i18n.js";
import { sheet } from "../lib/sheets.js";

/** @param {Game} game @param {Options} [options] House rules, with their words. @param {HouseRules | null} [house] */
export function openRules({ name, rulesPicture }, options = {}, house = null) {
  const reworded = house?.reworded(options) ?? {};
  /** @param {string} part */
  const items = (part) =>
    numbered(`${name}.${part}`).map((text, index) => h("li", {}, reworded[`${part}.${index + 1}`] || text));
  return sheet(t("rules.title"), () => [
    house?.card(options),
    h("p", {}, h("b", {}, t(`${name}.goal`))),
    h("div", { class: `game-${name}` }, rulesPicture(options)),
    h("ol", {}, items("rule")),
    h("h3", {}, t("rules.rulings")),
    h("p", { class: "note" }, t("rules.rulings.note")),
    h("ul", {}, items("ruling")),
    h("h3", {}, t("rules.keys")),
    h("p", {}, t(`${name}.keys`)),
    h("p", { class: "note" }, t(`${name}.credit`)),
  ]);
}

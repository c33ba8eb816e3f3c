// The rules and our rulings, one tap away.

/** @import { GameKit } from "../games/registry.js" */
import { h } from "../kit/dom.js";
import { numbered, t } from "../kit/i18n.js";
import { sheet } from "../kit/widgets.js";

/** @param {string} game @param {GameKit} kit */
export function openRules(game, kit) {
  /** @param {string} part */
  const items = (part) => numbered(`${game}.${part}`).map((text) => h("li", {}, text));
  return sheet(t("rules.title"), () => [
    h("p", {}, h("b", {}, t(`${game}.goal`))),
    h("div", { class: "rules-picture" }, kit.rulesPicture()),
    h("ol", {}, items("rule")),
    h("h3", {}, t("rules.rulings")),
    h("p", { class: "note" }, t("rules.rulings.note")),
    h("ul", {}, items("ruling")),
    h("h3", {}, t("rules.keys")),
    h("p", {}, t(`${game}.keys`)),
    h("p", { class: "note" }, t(`${game}.credit`)),
  ]);
}

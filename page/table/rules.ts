// The rules and our rulings, one tap away.

import { h } from "../lib/dom";
import { numbered, t } from "../lib/i18n";
import { sheet } from "../lib/sheets";
import type { Game } from "./game";
import type { Options } from "./house-rules/index";

/** @param options The house rules in force. */
export function openRules({ name, rulesPicture, houseRules }: Game, options: Options = {}) {
  const house = Object.keys(options).length ? houseRules : null;
  const reworded = house?.reworded(options) ?? {};
  const items = (part: string) =>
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

// The market's pieces, drawn. Each ingredient has one place, the same on every card and on the basket.

import { classes, h } from "../../lib/dom.js";
import { list, t } from "../../lib/i18n.js";

export const INGREDIENTS = ["bokchoy", "carrot", "apple", "fish", "milk", "flour"];

/** @param {string[]} card */
export function cardName(card) {
  return list(card.map((name) => t(`market.ingredient.${name}`)));
}

/** @param {string[]} card */
export function shortName(card) {
  return card.map((name) => t(`market.ingredient.${name}`)).join("+");
}

/** @param {string[]} card @param {{ extra: string[], missing: string[] }} [differs] */
export function goods(card, differs) {
  return INGREDIENTS.map((name) => {
    const [extra, missing] = [differs?.extra.includes(name), differs?.missing.includes(name)];
    return (
      (card.includes(name) || missing) && h("i", { class: classes(`art good ${name}`, { extra, missing }) })
    );
  });
}

/** @param {string[]} card */
export function smallCard(card) {
  return h("span", { class: "shelf small", role: "img", "aria-label": cardName(card) }, goods(card));
}

/** @param {string[]} basket @param {number} [countdown] */
export function basketOf(basket, countdown) {
  const label = t("market.basket", { goods: cardName(basket) || t("market.basket.empty") });
  return h(
    "div",
    { class: "the-basket", role: "img", "aria-label": label },
    h(
      "span",
      { class: classes("shelf", { covered: !basket.length }) },
      basket.length ? goods(basket) : h("b", {}, countdown || "?"),
    ),
  );
}

// The market's pieces, drawn. Each ingredient has one place, the same on every card and on the basket.

import { classes, h } from "../../kit/dom.js";
import { list, t } from "../../kit/i18n.js";

export const INGREDIENTS = ["bokchoy", "carrot", "apple", "fish", "milk", "flour"];

/** @param {string[]} card */
export function cardName(card) {
  return list(card.map((name) => t(`ingredient.${name}`)));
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

/** @param {string[]} card @param {number} [index] */
export function smallCard(card, index) {
  return h(
    "span",
    { class: "shelf small", role: "img", "aria-label": cardName(card), style: { "--n": index } },
    goods(card),
  );
}

/** @param {string[]} basket @param {import("../../kit/dom.js").Child} [instead] */
export function basketOf(basket, instead) {
  const label = t("market.basket", { goods: cardName(basket) || t("market.basket.empty") });
  return h(
    "div",
    { class: "the-basket", role: "img", "aria-label": label },
    h(
      "span",
      { class: classes("shelf", { covered: !basket.length }) },
      basket.length ? goods(basket) : h("b", {}, instead ?? "?"),
    ),
  );
}

// The market's pieces, drawn. Each ingredient has one place, the same on every card and on the basket.

import { classes, h } from "../../lib/dom";
import { list, t } from "../../lib/i18n";
import { INGREDIENTS } from "./protocol";

export function cardName(card: string[]) {
  return list(card.map((name) => t(`market.ingredient.${name}`)));
}

export function shortName(card: string[]) {
  return card.map((name) => t(`market.ingredient.${name}`)).join("+");
}

export type Differences = { extra: string[]; missing: string[] };

export function goods(card: string[], differs?: Differences) {
  return INGREDIENTS.map((name) => {
    const [extra, missing] = [differs?.extra.includes(name), differs?.missing.includes(name)];
    return (
      (card.includes(name) || missing) && h("i", { class: classes(`art good ${name}`, { extra, missing }) })
    );
  });
}

export function smallCard(card: string[]) {
  return h("span", { class: "shelf list small", role: "img", "aria-label": cardName(card) }, goods(card));
}

/** @param change What has just gone in and come out. */
export function basketOf(basket: string[], countdown?: number, change?: Differences) {
  const label = t("market.basket", { goods: cardName(basket) || t("market.basket.empty") });
  return h(
    "div",
    { class: "the-basket", role: "img", "aria-label": label },
    h(
      "span",
      { class: classes("shelf", { covered: !basket.length }) },
      basket.length ? goods(basket, change) : h("b", {}, countdown || "?"),
    ),
  );
}

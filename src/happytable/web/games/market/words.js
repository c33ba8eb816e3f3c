// The market's events and moves, in words.

/** @import { MarketEvent, MarketPurchased, Move, SeatInfo } from "../../net/protocol" */
import { t } from "../../kit/i18n.js";
import { nameOf } from "../../kit/people.js";
import { cardName } from "./pieces.js";

/** @param {MarketPurchased} purchase */
export function callOf({ call, ingredient }) {
  return t(`market.call.${call}`, { good: ingredient && t(`ingredient.${ingredient}`) });
}

/** @param {MarketEvent} event @param {SeatInfo[]} seats @returns {string} */
export function tell(event, seats) {
  const name = nameOf(seats["seat" in event ? event.seat : event.went_out]);
  switch (event.type) {
    case "hand":
      return "";
    case "purchased":
      return t("market.tell.purchased", { name, call: callOf(event), card: cardName(event.card) });
    case "gave":
      return t(event.card ? "market.tell.gave_card" : "market.tell.gave", {
        name,
        to: nameOf(seats[event.to]),
        card: cardName(event.card ?? []),
      });
    case "cleared":
      return t("market.tell.cleared", { name, card: cardName(event.basket) });
    case "offered":
      return t("market.tell.offered", { name, card: cardName(event.card) });
    case "passed":
      return t("market.tell.passed", { name });
    case "ended":
      return t("market.tell.ended", { name });
  }
}

/** @param {Move} move @param {SeatInfo[]} seats */
export function describe(move, seats) {
  const card = (move.card ?? move.basket ?? [])
    .map((/** @type {string} */ name) => t(`ingredient.${name}`))
    .join("+");
  return t(`market.move.${move.type}`, { card, to: "to" in move && nameOf(seats[move.to]) });
}

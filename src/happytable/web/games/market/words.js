// The market's events, moves and mistakes, in words.

/** @import { Reason, SeatView } from "../../net/protocol" */
/** @import { GameEvent, Move, PurchasedEvent } from "./types" */
import { t } from "../../lib/i18n.js";
import { moverOf, nameOf } from "../../lib/people.js";
import { cardName, shortName } from "./pieces.js";

/** @param {Pick<PurchasedEvent, "call" | "ingredient">} purchase */
export function callOf({ call, ingredient }) {
  return t(`market.call.${call}`, { good: ingredient && t(`market.ingredient.${ingredient}`) });
}

/** @param {GameEvent & { automatic?: boolean }} event @param {SeatView[]} seats @returns {string} */
export function tell(event, seats) {
  const name = moverOf(seats["seat" in event ? event.seat : event.went_out], event);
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

/** @param {Move} move @param {SeatView[]} seats */
export function describe(move, seats) {
  const card = shortName("card" in move ? move.card : "basket" in move ? move.basket : []);
  return t(`market.move.${move.type}`, { card, to: "to" in move && nameOf(seats[move.to]) });
}

/** How a wrong card differs from the basket. @param {Reason} reason */
export function differences({ params }) {
  return /** @type {{ extra: string[], missing: string[] }} */ (params);
}

/** @param {Reason} reason */
export function mistakeLine(reason) {
  if (reason.code === "wrong_call")
    return t("market.wrong.call", { call: t(`market.word.${reason.params.call}`) });
  const { extra, missing } = differences(reason);
  const count = extra.length + missing.length;
  return count ? t("market.wrong.count", { count }) : t("market.wrong.same");
}

/** With what the red rings show, for a screen reader. @param {Reason} reason */
export function mistakeInFull(reason) {
  const { extra = [], missing = [] } = differences(reason);
  const lines = [
    mistakeLine(reason),
    extra.length && t("market.wrong.extra", { extra: cardName(extra) }),
    missing.length && t("market.wrong.missing", { missing: cardName(missing) }),
  ];
  return lines.filter(Boolean).join(" ");
}

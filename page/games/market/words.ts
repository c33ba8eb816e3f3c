// The market's events, moves and mistakes, in words.

import { t } from "../../lib/i18n";
import { moverOf, nameOf } from "../../lib/people";
import type { Reason, SeatView } from "../../lib/protocol";
import { cardName, shortName } from "./pieces";
import type { GameEvent, Move, PurchasedEvent } from "./protocol";

export function callOf({ call, ingredient }: Pick<PurchasedEvent, "call" | "ingredient">) {
  return t(`market.call.${call}`, { good: ingredient && t(`market.ingredient.${ingredient}`) });
}

export function tell(event: GameEvent & { automatic?: boolean }, seats: SeatView[]): string {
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

export function describe(move: Move, seats: SeatView[]) {
  const card = shortName("card" in move ? move.card : "basket" in move ? move.basket : []);
  return t(`market.move.${move.type}`, { card, to: "to" in move && nameOf(seats[move.to]) });
}

/** How a wrong card differs from the basket. */
export function differences({ params }: Reason) {
  return params as { extra: string[]; missing: string[] };
}

export function mistakeLine(reason: Reason) {
  if (reason.code === "wrong_call")
    return t("market.wrong.call", { call: t(`market.word.${reason.params.call}`) });
  const { extra, missing } = differences(reason);
  const count = extra.length + missing.length;
  return count ? t("market.wrong.count", { count }) : t("market.wrong.same");
}

/** With what the red rings show, for a screen reader. */
export function mistakeInFull(reason: Reason) {
  const { extra = [], missing = [] } = differences(reason);
  const lines = [
    mistakeLine(reason),
    extra.length && t("market.wrong.extra", { extra: cardName(extra) }),
    missing.length && t("market.wrong.missing", { missing: cardName(missing) }),
  ];
  return lines.filter(Boolean).join(" ");
}

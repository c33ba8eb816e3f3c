// The market's events, moves and mistakes, in words.

import { seconds, t } from "../../lib/i18n";
import { moverOf, nameOf } from "../../lib/people";
import type { Reason, SeatView } from "../../lib/protocol";
import { cardName, type Differences, shortName } from "./pieces";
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

/** @param ms Null if the race was not close, and 0 if it was a tie. */
export function marginOf(outcome: "won" | "lost", ms: number | null) {
  if (!ms) return t(ms === null ? "market.late" : `market.${outcome}.tie`);
  return t(`market.${outcome}.by`, { time: seconds(ms, ms < 10 ? 3 : 2) });
}

/** How a card that was a mistake differs from the basket. After a wrong call, that is the food to call. */
export function differences({ code, params }: Reason) {
  if (code === "wrong_card") return params as Differences;
  const food = [String(params.ingredient)];
  return params.call === "return" ? { extra: [], missing: food } : { extra: food, missing: [] };
}

export function mistakeLine(reason: Reason) {
  if (reason.code === "wrong_call")
    return t("market.wrong.call", { call: callOf(reason.params as PurchasedEvent) });
  const { extra, missing } = differences(reason);
  const count = extra.length + missing.length;
  return count ? t("market.wrong.count", { count }) : t("market.wrong.same");
}

/** With what the red rings show, for a screen reader. */
export function mistakeInFull(reason: Reason) {
  const { extra, missing } = differences(reason);
  const lines = [
    mistakeLine(reason),
    extra.length && t("market.wrong.extra", { extra: cardName(extra) }),
    missing.length && t("market.wrong.missing", { missing: cardName(missing) }),
  ];
  return lines.filter(Boolean).join(" ");
}

// Turkey's events, moves and hints, in words.

import { list, t } from "../../lib/i18n";
import { moverOf, nameOf } from "../../lib/people";
import { forAChild } from "../../lib/prefs";
import type { SeatView } from "../../lib/protocol";
import { cardsName, feedName } from "./pieces";
import type { FinedEvent, GameEvent, Hint, Move, View } from "./protocol";

export function tell(event: GameEvent & { automatic?: boolean }, seats: SeatView[]): string {
  const name = "seat" in event ? moverOf(seats[event.seat], event) : "";
  switch (event.type) {
    case "round":
      return t("turkey.tell.round", { n: event.round, name: nameOf(seats[event.farmer]) });
    case "diet":
      return t("turkey.tell.diet", { name, feed: feedName(event.feed) });
    case "dealt":
      return t("turkey.tell.dealt", { coop: event.coop, feed: feedName(event.feed) });
    case "inspected":
      return t("turkey.tell.inspected", event);
    case "fined":
      return t(event.why === "rebound" ? "turkey.tell.rebound" : "turkey.tell.fined", {
        name,
        count: event.tokens,
        place: placeOf(event),
      });
    case "force_fed":
      return t("turkey.tell.force_fed", { name, cards: cardsName(event.feed) });
    case "picked":
    case "has_picked":
      return t("turkey.tell.picked", { name });
    case "revealed":
      return t("turkey.tell.revealed", {
        picks: list(
          event.picks.map((coop, seat) =>
            t(coop ? "turkey.went" : "turkey.went_without", { name: nameOf(seats[seat]), coop }),
          ),
        ),
      });
    case "dieted":
      return t(event.worked ? "turkey.tell.dieted" : "turkey.tell.diet_failed", {
        name,
        feed: feedName(event.feed),
      });
    case "ate":
      return t(event.feed.length ? "turkey.tell.ate" : "turkey.tell.hungry", {
        name,
        coop: event.coop,
        cards: cardsName(event.feed),
      });
    case "slaughter_drawn":
      return t("turkey.tell.slaughter_drawn");
    case "ended":
      return t("turkey.tell.ended", { name: nameOf(seats[event.slaughtered]) });
  }
}

/** At a weighing. Without house fines the event gives no place, since the tokens tell it. */
export function placeOf({ place, tokens }: FinedEvent) {
  return t(`turkey.place.${place ?? (tokens > 1 ? 1 : 2)}`);
}

/** What the farmer says of the turkey with the most fat tokens. */
export function tellFate(loser: SeatView) {
  return t(forAChild() ? "turkey.say.farewell" : "turkey.say.dinner", { name: nameOf(loser) });
}

/**
 * What settled a tie for the most fat tokens, if there was one.
 * @param farm Of a finished game.
 */
export function tieBreak({ fat, piles, options, result }: View) {
  const loser = result?.slaughtered ?? 0;
  const rivals = [...fat.keys()].filter((seat) => seat !== loser && fat[seat] === fat[loser]);
  if (!rivals.length) return null;
  const outweighs = rivals.every((seat) => piles[seat]?.length !== piles[loser]?.length);
  return options.slaughter_tie === "heaviest" && outweighs ? "heaviest" : "nearest";
}

export function describe(move: Move) {
  if (move.type === "diet") return t("turkey.move.diet", { feed: feedName(move.feed) });
  if (move.type === "eat") return t("turkey.move.eat", { cards: cardsName(move.feed) });
  return move.coop === null ? t("turkey.move.slim") : t("turkey.move.pick", move);
}

export function advise({ move, why, params }: Hint, seats: SeatView[]) {
  const words = {
    ...params,
    feed: typeof params.feed === "string" && feedName(params.feed),
    name: typeof params.seat === "number" && nameOf(seats[params.seat]),
  };
  return t("turkey.hint", { move: describe(move), why: t(`turkey.why.${why}`, words) });
}

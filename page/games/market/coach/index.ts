// The market's part of the coach's review.

import { h } from "../../../lib/dom";
import { t } from "../../../lib/i18n";
import { portraitOf } from "../../../lib/people";
import type { Review } from "../../../lib/protocol";
import type { Coach } from "../../../table/game";
import { basketOf, smallCard } from "../pieces";
import type { Move, Racer } from "../protocol";
import { races } from "./races";

export const coach: Coach = {
  more: races,

  picture: (move: Move, _, seats) =>
    h(
      "span",
      { class: "choice" },
      move.type === "pass"
        ? h("b", {}, t("market.move.pass"))
        : smallCard("card" in move ? move.card : move.basket),
      move.type === "give" && portraitOf(seats[move.to]),
    ),

  /** The race to try again is the one that lost the biggest card. */
  tip({ racers }: Review, _, seat) {
    const { lost_on_speed, beaten, purchases } = (racers as Racer[])[seat];
    if (!lost_on_speed) return null;
    const [{ after, basket, card }] = beaten
      .flatMap((race) => race.cards.map((card) => ({ ...race, card })))
      .sort((one, other) => other.card.length - one.card.length);
    return {
      text: t("market.coach.speed", { count: beaten.length, of: beaten.length + purchases }),
      picture: h("span", { class: "choice" }, basketOf(basket), smallCard(card)),
      number: after + 1,
    };
  },
};

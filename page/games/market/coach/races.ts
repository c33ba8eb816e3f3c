// The market's part of the coach's review: reaction times, wrong grabs and missed chances.

import { h } from "../../../lib/dom";
import { list, seconds, t } from "../../../lib/i18n";
import { nameOf } from "../../../lib/people";
import type { Review, SeatView } from "../../../lib/protocol";
import { summary, wayButton } from "../../../lib/widgets";
import { shortName } from "../pieces";
import type { Racer } from "../protocol";

export function races(found: Review, seats: SeatView[], seat: number, goTo: (frame: number) => void) {
  const racers = found.racers as Racer[];
  const slip = ({ after, basket }: { after: number; basket: string[] }, title: string) =>
    wayButton(title, t("market.coach.basket", { basket: shortName(basket) }), () => goTo(after));
  const slips = [
    ...racers[seat].wrong_grabs.map((grab) =>
      slip(grab, t("market.coach.wrong", { card: shortName(grab.card) })),
    ),
    ...racers[seat].missed_chances.map((chance) =>
      slip(
        chance,
        t(chance.passed ? "market.coach.passed" : "market.coach.missed", {
          cards: list(chance.cards.map(shortName)),
        }),
      ),
    ),
  ];
  return [
    racing(racers, seats, Boolean(found.timed)),
    slips.length > 0 &&
      h("details", {}, summary(t("market.coach.slips")), h("div", { class: "stack" }, slips)),
  ];
}

function racing(racers: Racer[], seats: SeatView[], timed: boolean) {
  const time = (ms: number | null) => (ms === null ? "–" : seconds(ms, 2));
  const rows = racers.map((racer, seat) => {
    const cells = [
      time(racer.median_ms),
      time(racer.best_ms),
      timed ? racer.wrong_grabs.length : "–",
      racer.missed_chances.length,
    ];
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, nameOf(seats[seat])),
      cells.map((cell) => h("td", {}, cell)),
    );
  });
  const heads = [
    "coach.player",
    "market.coach.median",
    "market.coach.best",
    "market.coach.wrongs",
    "market.coach.misses",
  ].map((key) => h("th", { scope: "col" }, t(key)));
  return h(
    "table",
    {},
    h("caption", {}, t(timed ? "market.coach.racing" : "market.coach.untimed")),
    h("thead", {}, h("tr", {}, heads)),
    h("tbody", {}, rows),
  );
}

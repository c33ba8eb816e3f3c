// The market's part of the coach's review: reaction times, wrong grabs and missed chances.

/** @import { Review, SeatView } from "../../../net/protocol" */
/** @import { Racer } from "../types" */
import { h } from "../../../lib/dom.js";
import { list, seconds, t } from "../../../lib/i18n.js";
import { nameOf } from "../../../lib/people.js";
import { wayButton } from "../../../lib/widgets.js";
import { shortName } from "../pieces.js";

/** @param {Review} found @param {SeatView[]} seats @param {number} seat @param {(frame: number) => void} goTo */
export function races(found, seats, seat, goTo) {
  const racers = /** @type {Racer[]} */ (found.racers);
  /** @param {{ after: number, basket: string[] }} moment @param {string} title */
  const slip = ({ after, basket }, title) =>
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
      h("details", {}, h("summary", {}, t("market.coach.slips")), h("div", { class: "stack" }, slips)),
  ];
}

/** @param {Racer[]} racers @param {SeatView[]} seats @param {boolean} timed */
function racing(racers, seats, timed) {
  /** @param {number | null} ms */
  const time = (ms) => (ms === null ? "–" : seconds(ms, 2));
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

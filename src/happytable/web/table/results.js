// The end of a game, counted up from last place, and the end of an evening.

/** @import { Game } from "../games/index.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { Named } from "../lib/people.js" */
/** @import { Award, Result, SeatView } from "../net/protocol" */
/** @import { Said } from "../chatter/speech.js" */
/** @import { Count } from "./count.js" */
/** @import { Entry } from "./podium.js" */
import { classes, h } from "../lib/dom.js";
import { listWithAnd, t } from "../lib/i18n.js";
import { nameOf } from "../lib/people.js";
import { isCounting, placesOf } from "./count.js";
import { podium } from "./podium.js";

/** @param {{ winners: number[] }} result @param {Named[]} seats */
export function headline({ winners }, seats, key = "results.won") {
  return t(key, { count: winners.length, names: listWithAnd(winners.map((seat) => nameOf(seats[seat]))) });
}

/**
 * @typedef {object} Surround
 * @property {Count | null} [count]
 * @property {string} [heading] In place of the winners' names.
 * @property {Child} [tools] Beside the heading.
 * @property {Child} [tally]
 * @property {Child} actions Shown once the count is over.
 */

/**
 * @param {Game} game @param {{ result: Result | null }} ending
 * @param {{ seats: SeatView[], said?: Array<Said | null>, awards?: Array<Award | null> }} players @param {Surround} surround
 */
export function results(game, ending, { seats, said = [], awards = [] }, surround) {
  const result = ending.result ?? { scores: [], winners: [] };
  const entries = placesOf(result).map((place, seat) => ({
    who: seats[seat],
    place,
    score: result.scores[seat],
    mine: seats[seat].mine,
    award: awards[seat],
    said: said[seat],
    working: h("div", { class: `working game-${game.name}` }, game.working(ending, seat)),
  }));
  const steps = podium(entries, surround.count ?? null, { unit: "results.points", prize: "crown" });
  return page(
    "results",
    [t("results.counting"), surround.heading ?? headline(result, seats)],
    steps,
    surround,
  );
}

/** @param {Entry[]} entries @param {Surround} surround */
export function finale(entries, surround) {
  const winners = entries.flatMap(({ place }, index) => (place === 1 ? [index] : []));
  const people = entries.map(({ who }) => who);
  const steps = podium(entries, surround.count ?? null, { unit: "evening.wins", prize: "trophy" });
  return page(
    "results finale dark",
    [t("evening.counting"), headline({ winners }, people, "evening.won")],
    steps,
    surround,
  );
}

/** @param {string} kind @param {string[]} headings During the count, and after. @param {Child[]} podium @param {Surround} surround */
function page(kind, [during, after], [steps, honours], { count = null, tools, tally, actions }) {
  const counting = isCounting(count);
  return h(
    "div",
    { class: classes(`${kind} festive`, { counting }), key: kind },
    h(
      "header",
      { class: "top" },
      h("h1", { tabindex: -1, "aria-live": "polite" }, counting ? during : after),
      tools,
    ),
    steps,
    h("div", { class: "so-far" }, tally),
    honours,
    h("div", { class: "actions" }, !counting && actions),
  );
}

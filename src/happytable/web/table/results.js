// The end of a game, with each score worked out.

/** @import { Game } from "../games/index.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { Result, SeatView } from "../net/protocol" */
import { classes, h } from "../lib/dom.js";
import { list, t } from "../lib/i18n.js";
import { faceOf, nameOf } from "../lib/people.js";
import { art } from "../lib/widgets.js";

/** @param {{ winners: number[] }} result @param {SeatView[]} seats */
export function headline({ winners }, seats) {
  return t("results.won", { count: winners.length, names: list(winners.map((seat) => nameOf(seats[seat]))) });
}

/** @param {Game} game @param {{ result: Result | null }} ending @param {SeatView[]} seats @param {Child} actions */
export function results(game, ending, seats, actions) {
  const { scores, winners } = ending.result ?? { scores: [], winners: [] };
  const ranked = [...scores.keys()].sort(
    (a, b) => scores[b] - scores[a] || +winners.includes(b) - +winners.includes(a),
  );
  const rows = ranked.map((seat, place) =>
    h(
      "li",
      { class: classes("card", { winner: winners.includes(seat) }), style: { "--place": place } },
      h(
        "div",
        { class: "who" },
        faceOf(seats[seat]),
        h("b", {}, nameOf(seats[seat])),
        h("span", { class: "total" }, t("results.points", { count: scores[seat] })),
      ),
      h("div", { class: `working game-${game.name}` }, game.working(ending, seat)),
    ),
  );
  const confetti = Array.from({ length: 18 }, (_, index) => h("i", { style: { "--n": index } }));
  return h(
    "div",
    { class: "results" },
    h("div", { class: "confetti" }, confetti),
    h("header", {}, art("crown"), h("h1", { tabindex: -1 }, headline({ winners }, seats))),
    h("ol", {}, rows),
    h("div", { class: "actions" }, actions),
  );
}

// The end of a game, with each score worked out.

/** @import { GameKit } from "../games/registry.js" */
/** @import { Child } from "../kit/dom.js" */
/** @import { SeatInfo } from "../net/protocol" */
import { classes, h } from "../kit/dom.js";
import { list, t } from "../kit/i18n.js";
import { faceOf, nameOf } from "../kit/people.js";
import { art } from "../kit/widgets.js";

/** @param {{ winners: number[] }} result @param {SeatInfo[]} seats */
export function headline({ winners }, seats) {
  return t("results.won", { count: winners.length, names: list(winners.map((seat) => nameOf(seats[seat]))) });
}

/** @param {GameKit} kit @param {any} view @param {SeatInfo[]} seats @param {Child} actions */
export function results(kit, view, seats, actions) {
  /** @type {{ scores: number[], winners: number[] }} */
  const { scores, winners } = view.result;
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
      h("div", { class: "working" }, kit.working(view, seat)),
    ),
  );
  const confetti = Array.from({ length: 18 }, (_, index) => h("i", { style: { "--n": index } }));
  return h(
    "div",
    { class: "results" },
    h("div", { class: "confetti" }, confetti),
    h("header", {}, art("crown"), h("h1", { tabindex: -1 }, headline(view.result, seats))),
    h("ol", {}, rows),
    h("div", { class: "actions" }, actions),
  );
}

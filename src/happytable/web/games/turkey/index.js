// Happy Turkey Day, as the screens know it.

/** @import { Company, State } from "./state.js" */
/** @import { Frame, GameEvent, LobbyView, View } from "./types" */
import { classes, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { nameOf } from "../../lib/people.js";
import { art } from "../../lib/widgets.js";
import { view } from "./board.js";
import { cardsName, coopHouse, FEEDS, fatTokens, feedName, feedStacks, laidOut } from "./pieces.js";
import { recapView } from "./recap.js";
import { settingsFields } from "./settings.js";
import { busy, ending, START, status, update, wakeAt } from "./state.js";
import { describe, tell, tieBreak } from "./words.js";

/** @param {State} state @param {Company} company */
function recap({ stage }, { seats }) {
  return stage.recap.revealed
    ? { missed: stage.recap.missed, view: () => recapView(stage.recap, seats) }
    : null;
}

/** @type {import("../index.js").Game<LobbyView>} */
export const game = {
  name: "turkey",
  styles: ["pieces.css", "farm.css", "cast.css", "board.css"],
  board: { start: START, update, wakeAt, view, status, busy, ending, recap },
  settings: settingsFields,
  tell,
  describe,
  pieceName: feedName,
  worthRetelling: (/** @type {GameEvent} */ event) => event.type !== "dealt",

  /** @param {View} farm */
  working(farm, seat) {
    const slaughtered = farm.result?.slaughtered === seat;
    const tied = slaughtered && tieBreak(farm);
    return [
      fatTokens(farm.fat[seat]),
      slaughtered && h("span", { class: "fate" }, art("slaughter"), t("turkey.slaughtered")),
      h("span", { class: classes("sets", { forfeit: slaughtered }) }, laidOut(farm.sets[seat] ?? [])),
      tied && h("p", { class: "note tie" }, t(`turkey.tied.${tied}`)),
    ];
  },

  /** @param {Frame} frame */
  faceUp({ view: farm, cards, scores }, seats) {
    const coops = farm.coops.map((held, index) =>
      h(
        "div",
        {
          class: "coop stacked",
          role: "img",
          "aria-label": t("turkey.coop", { coop: index + 1, cards: cardsName(held) }),
        },
        coopHouse(index + 1, held),
      ),
    );
    const rows = seats.map((info, seat) =>
      h(
        "li",
        {},
        h(
          "b",
          { class: "name" },
          farm.farmer === seat && art("farmer", t("turkey.holds_farmer")),
          nameOf(info),
        ),
        fatTokens(farm.fat[seat]),
        h(
          "b",
          { class: "score" },
          farm.result?.slaughtered === seat && art("slaughter", t("turkey.slaughtered")),
          t("results.points", { count: scores[seat] }),
        ),
        h(
          "span",
          { class: "stacks", role: "img", "aria-label": cardsName(cards[seat]) },
          feedStacks(cards[seat]),
        ),
      ),
    );
    const facts = [
      t("turkey.round", { n: farm.round }),
      t("turkey.cards_left", { count: farm.cards_left }),
      farm.diet && t("turkey.diet_is", { feed: feedName(farm.diet) }),
    ];
    return h(
      "div",
      { class: "face-up" },
      h("div", { class: "coops" }, coops),
      h("p", { class: "note" }, facts.filter(Boolean).join(" · ")),
      h("ul", {}, rows),
    );
  },

  /** @param {View["options"]} options */
  rulesPicture({ set_points = [1, 3, 6, 10, 15] }) {
    return h(
      "span",
      { class: "sets" },
      laidOut(set_points.map((points, index) => ({ feed: FEEDS.slice(0, index + 1), points }))),
    );
  },
};

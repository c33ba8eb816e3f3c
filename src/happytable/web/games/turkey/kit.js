// Happy Turkey Day, as the screens know it.

/** @import { TurkeyView } from "../../net/protocol" */
import { classes, h } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { nameOf } from "../../kit/people.js";
import { art, choice, toggle } from "../../kit/widgets.js";
import { TurkeyBoard } from "./board.js";
import { cardsName, FEEDS, fatTokens, feedName, feedStacks, laidOut } from "./pieces.js";
import { describe, tell } from "./words.js";

const TURN_CLOCKS = [0, 15, 30, 60, 120];

/** @type {import("../registry.js").GameKit} */
export const kit = {
  board: (surround, company) => new TurkeyBoard(surround, company),
  raced: false,
  tell,
  describe,

  settings({ settings, stage }, change) {
    const { options } = settings;
    /** @param {string} name */
    const option = (name) =>
      change && stage === "lobby"
        ? (/** @type {unknown} */ value) => change({ options: { ...options, [name]: value } })
        : null;
    const clocks = TURN_CLOCKS.map(
      (n) => /** @type {[number, string]} */ ([n, n ? t("app.seconds", { n }) : t("app.none")]),
    );
    const ties = ["nearest", "heaviest"].map(
      (tie) => /** @type {[string, string]} */ ([tie, t(`option.tie.${tie}`)]),
    );
    return [
      toggle(
        t("option.open_piles"),
        Boolean(options.open_piles),
        option("open_piles"),
        t("option.open_piles.note"),
      ),
      toggle(
        t("option.hints"),
        settings.hints,
        change && ((hints) => change({ hints })),
        t("option.hints.note"),
      ),
      choice(
        t("option.clock"),
        clocks,
        settings.turn_clock,
        change && ((turn_clock) => change({ turn_clock })),
        t("option.clock.note"),
      ),
      toggle(t("option.refill"), Boolean(options.refill_inspected), option("refill_inspected")),
      choice(t("option.tie"), ties, options.slaughter_tie ?? "nearest", option("slaughter_tie")),
    ];
  },

  /** @param {TurkeyView} view */
  working(view, seat) {
    const slaughtered = view.result?.slaughtered === seat;
    return [
      fatTokens(view.fat[seat]),
      slaughtered && h("span", { class: "fate" }, art("slaughter"), t("turkey.slaughtered")),
      h("span", { class: classes("sets", { forfeit: slaughtered }) }, laidOut(view.sets[seat] ?? [])),
    ];
  },

  faceUp({ view, cards }, seats) {
    const coops = /** @type {TurkeyView} */ (view).coops.map((held, index) =>
      h(
        "div",
        {
          class: "coop",
          role: "img",
          "aria-label": t("turkey.coop", { coop: index + 1, cards: cardsName(held) }),
        },
        h("span", { class: "number" }, index + 1),
        h("span", { class: "trough" }, feedStacks(held)),
      ),
    );
    const rows = seats.map((info, seat) =>
      h(
        "li",
        {},
        h(
          "b",
          { class: "name" },
          view.farmer === seat && art("farmer", t("turkey.holds_farmer")),
          nameOf(info),
        ),
        fatTokens(view.fat[seat]),
        h(
          "span",
          { class: "stacks", role: "img", "aria-label": cardsName(cards[seat]) },
          feedStacks(cards[seat]),
        ),
      ),
    );
    const facts = [
      t("turkey.round", { n: view.round }),
      t("turkey.cards_left", { count: view.cards_left }),
      view.diet && t("turkey.diet_is", { feed: feedName(view.diet) }),
    ];
    return h(
      "div",
      { class: "turkey-face-up" },
      h("div", { class: "coops" }, coops),
      h("p", { class: "note" }, facts.filter(Boolean).join(" · ")),
      h("ul", {}, rows),
    );
  },

  rulesPicture() {
    return h(
      "span",
      { class: "sets" },
      laidOut([1, 3, 6, 10, 15].map((points, index) => ({ feed: FEEDS.slice(0, index + 1), points }))),
    );
  },
};

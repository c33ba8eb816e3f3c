// Mom's Happy Hours, as the screens know it.

/** @import { MarketView } from "../../net/protocol" */
import { h } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { nameOf } from "../../kit/people.js";
import { choice, toggle } from "../../kit/widgets.js";
import { MarketBoard } from "./board.js";
import { basketOf, smallCard } from "./pieces.js";
import { describe, tell } from "./words.js";

const CAPS_MS = [400, 250, 150, 80, 0];

/** @type {import("../registry.js").GameKit} */
export const kit = {
  board: (surround, company) => new MarketBoard(surround, company),
  raced: true,
  tell,
  describe,

  settings({ settings, stage, relaxed }, change) {
    const { options } = settings;
    const beforeDeal = stage === "lobby" ? change : null;
    /** @param {string} name */
    const option = (name) =>
      beforeDeal && ((/** @type {boolean} */ on) => beforeDeal({ options: { ...options, [name]: on } }));
    const caps = CAPS_MS.map((n) => /** @type {[number, string]} */ ([n, t("seat.ms", { n })]));
    return [
      toggle(t("option.kids"), Boolean(options.kids), option("kids"), t("option.kids.note")),
      toggle(
        t("option.even_out"),
        settings.even_out,
        change && ((even_out) => change({ even_out })),
        t("option.even_out.note"),
      ),
      toggle(
        t("option.relaxed"),
        relaxed,
        beforeDeal && ((on) => beforeDeal({ pace: on ? "relaxed" : "brisk" })),
        t("option.relaxed.note"),
      ),
      toggle(
        t("option.call_it"),
        settings.call_it,
        change && ((call_it) => change({ call_it })),
        t("option.call_it.note"),
      ),
      !options.kids && toggle(t("option.wild"), Boolean(options.wild_clearance), option("wild_clearance")),
      choice(
        t("option.cap"),
        caps,
        settings.cap_ms,
        change && ((cap_ms) => change({ cap_ms })),
        t("option.cap.note"),
      ),
    ];
  },

  /** @param {MarketView} view */
  working(view, seat) {
    const cards = view.bought[seat].map((card, index) =>
      h("span", { class: "scored", style: { "--n": index } }, smallCard(card), `+${card.length}`),
    );
    return [cards, view.hand_sizes[seat] === 0 && h("span", { class: "tag" }, t("market.went_out"))];
  },

  faceUp({ view, cards }, seats) {
    const rows = seats.map((info, seat) =>
      h(
        "li",
        {},
        h("b", {}, `${nameOf(info)} · ${t("results.points", { count: view.scores[seat] })}`),
        h(
          "div",
          { class: "working" },
          cards[seat].map((/** @type {string[]} */ card) => smallCard(card)),
        ),
      ),
    );
    return h("div", { class: "market-face-up" }, basketOf(view.basket), h("ul", { class: "stack" }, rows));
  },

  rulesPicture() {
    const basket = ["carrot", "apple", "fish"];
    /** @param {string} word @param {string[]} card */
    const example = (word, card) => h("span", { class: "scored" }, smallCard(card), t(`market.word.${word}`));
    const examples = [
      example("buy", [...basket, "milk"]),
      example("return", ["carrot", "apple"]),
      example("swap", ["carrot", "apple", "flour"]),
    ];
    return h("div", { class: "market-examples" }, basketOf(basket), examples);
  },
};

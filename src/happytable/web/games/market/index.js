// Mom's Happy Hours, as the screens know it.

/** @import { Command, Frame, LobbyView, Stall } from "./types" */
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { nameOf } from "../../lib/people.js";
import { art } from "../../lib/widgets.js";
import { view } from "./board.js";
import { basketOf, INGREDIENTS, smallCard } from "./pieces.js";
import { seatFields, settingsFields, waitOf } from "./settings.js";
import { busy, ending, START, update, wakeAt } from "./state.js";
import { status } from "./status.js";
import { describe, tell } from "./words.js";

/** @type {import("../index.js").Game<LobbyView>} */
export const game = {
  name: "market",
  styles: ["pieces.css", "board.css", "stall.css", "shoppers.css", "shared.css"],
  board: { start: START, update, wakeAt, view, status, busy, ending },
  settings: settingsFields,
  seatFields,
  seatTag: ({ details }, index) => waitOf(details.delays_ms[index]),
  youngestStarts: ({ settings }) => Boolean(settings.options.kids),
  moreTime: { more_time: true },
  mostOnAPhone: 2,
  pausesForReading: true,
  tell,
  describe,
  pieceName: (ingredient) => t(`market.ingredient.${ingredient}`),

  lesson: {
    // A race is never held up by its animations, so the lesson leaves time to watch.
    pauseMs: 900,
    /** @param {Command} command */
    moveOf(command) {
      if (command.type === "grab") return { type: "shop", seat: command.seat, card: command.card };
      return command.type === "move" ? command.move : { type: command.type, seat: command.seat };
    },
  },

  /** @param {Stall} stall */
  working(stall, seat) {
    const bought = stall.bought[seat].flat();
    const tally = INGREDIENTS.map((name) => {
      const count = bought.filter((each) => each === name).length;
      return count > 0 && h("span", { class: "tallied" }, art(name, t(`market.ingredient.${name}`)), count);
    });
    const count = (stall.result?.scores[seat] ?? 0) - bought.length;
    const out = t(count > 0 ? "market.bonus" : "market.went_out", { count });
    return [tally, stall.hand_sizes[seat] === 0 && h("span", { class: "tag" }, out)];
  },

  /** @param {Frame} frame */
  faceUp({ view, cards, scores }, seats) {
    const rows = seats.map((info, seat) =>
      h(
        "li",
        {},
        h("b", {}, `${nameOf(info)} · ${t("results.points", { count: scores[seat] })}`),
        h(
          "div",
          { class: "laid-out" },
          cards[seat].map((card) => smallCard(card)),
        ),
      ),
    );
    return h("div", { class: "face-up" }, basketOf(view.basket), h("ul", { class: "stack" }, rows));
  },

  rulesPicture() {
    const basket = ["carrot", "apple", "fish"];
    /** @param {string} word @param {string[]} card */
    const example = (word, card) =>
      h("span", { class: "example" }, smallCard(card), t(`market.word.${word}`));
    const examples = [
      example("buy", [...basket, "milk"]),
      example("return", ["carrot", "apple"]),
      example("swap", ["carrot", "apple", "flour"]),
    ];
    return h("div", { class: "examples" }, basketOf(basket), examples);
  },
};

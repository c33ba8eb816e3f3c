// Mom's Happy Hours, as the screens know it.

import { INGREDIENTS, PRESETS } from "./protocol";
import "./styles.css";
import { h } from "../../lib/dom";
import { addTexts, t } from "../../lib/i18n";
import { nameOf } from "../../lib/people";
import { equal } from "../../lib/values";
import { art } from "../../lib/widgets";
import type { Game } from "../../table/game";
import { view } from "./board";
import { coach } from "./coach/index";
import cover from "./cover.svg";
import { houseRules } from "./house-rules/index";
import { keeper } from "./keeper";
import { basketOf, smallCard } from "./pieces";
import { practice } from "./practice/index";
import type { Command, Frame, LobbyView, Stall } from "./protocol";
import { moreSettingsFields, rivals, seatFields, settingsFields, summary, waitOf } from "./settings";
import { busy, ending, START, type State, wakeAt } from "./state";
import { status } from "./status";
import en from "./text/en.json";
import zhTW from "./text/zh-TW.json";
import { update } from "./update";
import { describe, tell } from "./words";

addTexts({ en, "zh-TW": zhTW });

export const game: Game<LobbyView> = {
  name: "market",
  cover,
  presets: PRESETS,
  rivals,
  childrensLesson: true,
  houseRules,
  coach,
  practice,
  board: { start: START, update, wakeAt, view, status, busy, ending },
  settings: settingsFields,
  summary,
  moreSettings: moreSettingsFields,
  seatFields,
  seatTag: ({ details }, index) => waitOf(details.delays_ms[index]),
  youngestStarts: ({ settings }) => Boolean(settings.options.kids),
  moreTime: { more_time: true },
  smallScreen: { maxOnAPhone: 2, fits: ({ settings }) => Boolean(settings.options.kids) },
  pausesForReading: true,
  tell,
  describe,
  pieceName: (ingredient) => t(`market.ingredient.${ingredient}`),
  guide: (speaking) => keeper(speaking ? "calling" : "waiting"),

  lesson: {
    // The board never holds a message back, so the lesson leaves time for the basket to land.
    pauseMs: 900,
    moveOf(command: Command) {
      if (command.type === "grab") {
        const { seat, card, food } = command;
        return food ? { type: "call", seat, card, food } : { type: "shop", seat, card };
      }
      return command.type === "move" ? command.move : { type: command.type, seat: command.seat };
    },
    mistake({ play, panels }: State, { seat, card }, refused) {
      const place = panels[seat].places.findIndex((each) => equal(each, card));
      return { type: "reached", seat, reach: { race: play?.view.race, place }, refused };
    },
  },

  working(stall: Stall, seat) {
    const bought = stall.bought[seat].flat();
    const tally = INGREDIENTS.map((name) => {
      const count = bought.filter((each) => each === name).length;
      return count > 0 && h("span", { class: "tallied" }, art(name, t(`market.ingredient.${name}`)), count);
    });
    const count = (stall.result?.scores[seat] ?? 0) - bought.length;
    const out = t(count > 0 ? "market.bonus" : "market.went_out", { count });
    return [tally, stall.hand_sizes[seat] === 0 && h("span", { class: "tag" }, out)];
  },

  faceUp({ view, cards, scores }: Frame, seats) {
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
    const example = (word: string, card: string[]) =>
      h("span", { class: "example" }, smallCard(card), t(`market.word.${word}`));
    const examples = [
      example("buy", [...basket, "milk"]),
      example("return", ["carrot", "apple"]),
      example("swap", ["carrot", "apple", "flour"]),
    ];
    return h("div", { class: "examples" }, basketOf(basket), examples);
  },
};

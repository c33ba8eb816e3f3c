// Happy Turkey Day, as the screens know it.

import { FEEDS } from "./protocol";
import "./styles.css";
import { classes, h } from "../../lib/dom";
import { addTexts, t } from "../../lib/i18n";
import { nameOf } from "../../lib/people";
import { art } from "../../lib/widgets";
import type { Game } from "../../table/game";
import { view } from "./board";
import { coach } from "./coach/index";
import cover from "./cover.svg";
import { houseRules } from "./house-rules/index";
import { scorePad } from "./pad/index";
import { cardsName, coopHouse, fatTokens, feedName, feedStacks, laidOut } from "./pieces";
import { practice } from "./practice/index";
import { puzzlesScreen } from "./practice/screen";
import { type Frame, type GameEvent, type LobbyView, OPTIONS, type View } from "./protocol";
import { recapView } from "./recap";
import { settingsFields } from "./settings";
import type { Company, State } from "./state";
import { busy, ending, START, status, update, wakeAt } from "./state";
import en from "./text/en.json";
import zhTW from "./text/zh-TW.json";
import { describe, tell, tieBreak } from "./words";

function recap({ playback }: State, { seats }: Company) {
  return playback.recap.revealed
    ? { missed: playback.recap.missed, view: () => recapView(playback.recap, seats) }
    : null;
}

addTexts({ en, "zh-TW": zhTW });

export const game: Game<LobbyView> = {
  name: "turkey",
  cover,
  usualPreset: "box",
  scorePad,
  houseRules,
  coach,
  practice: { ...practice, exercise: (visit) => puzzlesScreen(game, visit) },
  board: { start: START, update, wakeAt, view, status, busy, ending, recap },
  settings: settingsFields,
  tell,
  describe,
  pieceName: feedName,
  worthRetelling: (event: GameEvent) => event.type !== "dealt",

  working(farm: View, seat) {
    const slaughtered = farm.result?.slaughtered === seat;
    const tied = slaughtered && tieBreak(farm);
    return [
      fatTokens(farm.fat[seat]),
      slaughtered && h("span", { class: "fate" }, art("slaughter"), t("turkey.slaughtered")),
      h("span", { class: classes("sets", { forfeit: slaughtered }) }, laidOut(farm.sets[seat] ?? [])),
      tied && h("p", { class: "note tie" }, t(`turkey.tied.${tied}`)),
    ];
  },

  faceUp({ view: farm, cards, scores }: Frame, seats) {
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

  rulesPicture({ set_points = OPTIONS.set_points.usual }: View["options"]) {
    return h(
      "span",
      { class: "sets" },
      laidOut(set_points.map((points, index) => ({ feed: FEEDS.slice(0, index + 1), points }))),
    );
  },
};

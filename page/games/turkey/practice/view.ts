// A puzzle's screen: the game's own farm with everything face up, and the verdict on an answer.

import { classes, h } from "../../../lib/dom";
import { list, t } from "../../../lib/i18n";
import { pressShortcut } from "../../../lib/input";
import { nameOf } from "../../../lib/people";
import { forAChild } from "../../../lib/prefs";
import { art, icon, iconButton } from "../../../lib/widgets";
import { boardHolder, skipButton } from "../../../table/board-holder";
import type { Game } from "../../../table/game";
import { exerciseBar, starRow } from "../../../table/practice-widgets";
import { openRules } from "../../../table/rules";
import { farmView, signStyle } from "../farm";
import type { Layout } from "../layout";
import { layoutOf, sceneProps } from "../layout";
import { measuring, UNMEASURED } from "../measuring";
import { tokens } from "../picking";
import type { Attempt } from "../protocol";
import { FEEDS } from "../protocol";
import { describe } from "../words";
import { SOLVER } from "./beats";
import { ledgers } from "./ledgers";
import { MAX_STARS } from "./stars";
import type { Action, Standing, State } from "./state";
import { busy } from "./state";
import { verdictOf } from "./verdict";

export type Dispatch = (action: Action) => void;

/** @param goOn Leaves a puzzle that has been solved. */
export function view(game: Game, state: State, goOn: () => void, dispatch: Dispatch) {
  const { puzzle, seats, attempt, missed, helped } = state;
  const asking = missed.length ? "turkey.practice.ask.again" : "turkey.practice.ask";
  const status = busy(state) ? "turkey.practice.watch" : attempt ? "turkey.practice.name" : asking;
  const buttons = [
    busy(state) && skipButton(dispatch),
    !attempt &&
      missed.length > 0 &&
      !helped &&
      iconButton("bulb", t("turkey.practice.show"), () => dispatch({ type: "help" })),
    iconButton("book", t("rules.title"), () => openRules(game)),
  ];
  const tried = missed.map((coop) => describe({ type: "pick", seat: SOLVER, coop }));
  return h(
    "div",
    { class: "game game-turkey puzzle" },
    exerciseBar("turkey", t(status), buttons),
    h("div", { class: "arena" }, boardHolder(game, {}, board(state, goOn, dispatch))),
    h(
      "p",
      { class: "weighing" },
      t("turkey.practice.weighing", { name: nameOf(seats[puzzle.next_farmer]) }),
      tried.length > 0 &&
        h("span", { class: "unseen" }, " ", t("turkey.practice.missed", { picks: list(tried) })),
    ),
  );
}

function board(state: State, goOn: () => void, dispatch: Dispatch) {
  const { puzzle, seats, scene, attempt, size, missed, helped } = state;
  const showing = { tray: "tokens" as const, openPiles: false, finale: false, ledgers: true };
  const layout = layoutOf(size ?? UNMEASURED, seats.length, showing);
  const picking = {
    turn: attempt ? undefined : { seat: SOLVER, turn: 0 },
    chosen: attempt?.coop,
    pointed: helped && !attempt ? puzzle.answers.find(({ verdict }) => verdict === "won")?.coop : undefined,
    missed: attempt ? [] : missed,
  };
  const company = { seats, settings: {}, details: null, weak: [], said: [] };
  const signs = { deck: nextCard(layout), names: ledgers(layout, scene, seats) };
  return h(
    "div",
    {
      class: classes("board", { moving: busy(state), acting: busy(state), unmeasured: !size }),
      created: measuring(dispatch),
      onkeydown: pressShortcut,
    },
    h(
      "div",
      sceneProps(layout),
      farmView(layout, scene, {}, company, picking, signs, dispatch),
      h("div", { class: "tray" }, tokens(seats[SOLVER].colour, scene.coops, scene.diet, picking, dispatch)),
      attempt && !busy(state) && verdict(state, attempt, goOn, dispatch),
      attempt?.verdict === "won" && !busy(state) && shower(),
    ),
  );
}

function shower() {
  const pictures = FEEDS.flatMap((feed) => ["star", feed]);
  return h(
    "div",
    { class: "shower" },
    pictures.map((name, index) => h("i", { class: `art ${name}`, style: { "--n": (index * 3) % 7 } })),
  );
}

function nextCard({ deck }: Layout) {
  return h(
    "p",
    {
      class: "deck",
      style: signStyle(deck),
      role: "img",
      "aria-label": t("turkey.practice.next_card.is"),
    },
    h("i", { class: "barn" }),
    h(
      "span",
      { class: "signboard" },
      h("b", {}, t("turkey.practice.next_card")),
      h("span", { class: "feed" }, art("slaughter")),
    ),
  );
}

function verdict({ puzzle, seats, standing }: State, attempt: Attempt, goOn: () => void, dispatch: Dispatch) {
  const { title, reason } = verdictOf(puzzle, attempt, seats);
  const won = attempt.verdict === "won";
  const onward = standing.last ? "turkey.practice.done" : "turkey.practice.next";
  const picture = won ? "trophy" : attempt.verdict === "slaughtered" ? "slaughter" : "turkey";
  return h(
    "section",
    { class: classes("verdict", { won }), "data-floats": true },
    h(
      "div",
      { class: "reason" },
      h("h2", {}, art(picture), title),
      h("p", {}, reason),
      won && reward(standing),
    ),
    h(
      "button",
      {
        class: classes("button primary big", { pointed: forAChild() }),
        onclick: won ? goOn : () => dispatch({ type: "ask" }),
      },
      icon(won ? "forward" : "again"),
      t(won ? onward : "turkey.practice.retry"),
    ),
  );
}

function reward({ stars, earned }: Standing) {
  if (stars === null) return null;
  const words = stars === MAX_STARS ? "all_stars" : earned ? "star" : "no_star";
  return h(
    "p",
    { class: classes("reward", { earned }) },
    starRow(stars, MAX_STARS),
    h("small", {}, t(`turkey.practice.${words}`)),
  );
}

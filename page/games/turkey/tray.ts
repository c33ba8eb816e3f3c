// The private part of the table: a pile, the diets and portions to choose from, and the curtain.

import { type Child, classes, h } from "../../lib/dom";
import { t } from "../../lib/i18n";
import { onTap } from "../../lib/input";
import { faceOf, nameOf } from "../../lib/people";
import type { SeatView } from "../../lib/protocol";
import { equal } from "../../lib/values";
import { art, icon } from "../../lib/widgets";
import { cardsName, feedName, feedStack, feedStacks } from "./pieces";
import type { FeedSet, Move } from "./protocol";
import { FEEDS } from "./protocol";
import type { Dispatch, Turn } from "./state";
import { describe } from "./words";

const MAX_IN_VIEW = 3;

export function pile(cards: string[], sets: FeedSet[]) {
  const points = sets.reduce((sum, set) => sum + set.points, 0);
  const stacks = FEEDS.map((feed) => feedStack(feed, cards.filter((card) => card === feed).length));
  return h(
    "div",
    { class: "pile" },
    h(
      "span",
      { class: "stacks", role: "img", "aria-label": t("turkey.your_pile", { cards: cardsName(cards) }) },
      stacks,
    ),
    h("p", {}, h("b", {}, t("results.points", { count: points })), t("turkey.weight", { n: cards.length })),
  );
}

/** The last round's food keeps its place, crossed out. */
export function diets(turn: number, moves: Move[], pointed: Move | null, dispatch: Dispatch) {
  const buttons = FEEDS.map((feed) => {
    const index = moves.findIndex((move) => move.type === "diet" && move.feed === feed);
    const face = [art(feed), h("small", {}, feedName(feed))];
    if (index >= 0) return option(turn, moves, index, pointed, `food feed-${feed}`, face, dispatch);
    const label = t("turkey.diet_barred", { feed: feedName(feed) });
    return h("span", { class: "food barred", role: "img", "aria-label": label }, face);
  });
  return h("div", { class: "hand options", key: turn }, buttons);
}

export function portions(turn: number, moves: Move[], pointed: Move | null, dispatch: Dispatch) {
  const buttons = moves.map((move, index) =>
    option(turn, moves, index, pointed, "portion", move.type === "eat" && feedStacks(move.feed), dispatch),
  );
  return h(
    "div",
    { class: classes("hand options", { crowded: moves.length > MAX_IN_VIEW }), key: turn },
    buttons,
  );
}

function option(
  turn: number,
  moves: Move[],
  index: number,
  pointed: Move | null,
  className: string,
  face: Child,
  dispatch: Dispatch,
) {
  const move = moves[index];
  return h(
    "button",
    {
      class: classes(`option ${className}`, { pointed: equal(pointed, move) }),
      "aria-label": describe(move),
      "aria-keyshortcuts": index < 9 ? index + 1 : null,
      ...onTap(() => dispatch({ type: "choose", turn, move })),
    },
    face,
  );
}

/** Its button is between the coops and the tokens, so a second tap on either cannot lift it. */
export function curtain(seat: SeatView, turn: Turn, pointed: boolean, dispatch: Dispatch) {
  const lift = () => dispatch({ type: "look", ...turn, on: true });
  const name = nameOf(seat);
  return h(
    "div",
    { class: "curtain", key: turn.seat },
    h(
      "div",
      { class: "plaque", tabindex: -1 },
      faceOf(seat),
      h("h2", {}, t("turkey.hand_to", { name })),
      h("p", {}, t("turkey.no_peeking")),
    ),
    h(
      "button",
      { class: classes("button big lift", { pointed }), onclick: lift },
      icon("eye"),
      t("turkey.it_is_me", { name }),
    ),
  );
}

export function everyoneLook(withAButton: boolean, pointed: boolean, dispatch: Dispatch) {
  const reveal = () => dispatch({ type: "reveal" });
  return h(
    "div",
    { class: "curtain" },
    h("div", { class: "plaque" }, art("turkey face"), h("h2", {}, t("turkey.gather"))),
    withAButton &&
      h(
        "button",
        { class: classes("button big lift", { pointed }), onclick: reveal },
        icon("play"),
        t("turkey.reveal"),
      ),
  );
}

// The private part of the table: a pile, the choices that need buttons of their own, and the curtain.

import { classes, h } from "../../lib/dom";
import { t } from "../../lib/i18n";
import { onTap } from "../../lib/input";
import { faceOf, nameOf } from "../../lib/people";
import type { SeatView } from "../../lib/protocol";
import { equal } from "../../lib/values";
import { art, icon } from "../../lib/widgets";
import type { Layout } from "./layout";
import { pixels } from "./layout";
import { cardsName, feedName, feedStack, feedStacks } from "./pieces";
import type { FeedSet, Move } from "./protocol";
import { FEEDS } from "./protocol";
import type { Dispatch, Turn } from "./state";
import { describe } from "./words";

const MIN_CARD_PX = 32;
const MAX_IN_VIEW = 6;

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

/** Diets or portions. */
export function choices(
  { question, unit }: Layout,
  turn: number,
  moves: Move[],
  pointed: Move | null,
  dispatch: Dispatch,
) {
  const across = moves.reduce(
    (sum, move) => sum + 0.4 + (move.type === "eat" ? new Set(move.feed).size * 1.1 : 1),
    0,
  );
  const card = Math.max(MIN_CARD_PX, Math.min((question.w * 0.94) / across, question.h * 0.42, unit * 60));
  const buttons = moves.map((move, index) =>
    h(
      "button",
      {
        class: classes(`option option-${move.type} feed-${move.type === "diet" ? move.feed : "portion"}`, {
          pointed: equal(pointed, move),
        }),
        "aria-label": describe(move),
        "aria-keyshortcuts": index < 9 ? index + 1 : null,
        ...onTap(() => dispatch({ type: "choose", turn, move })),
      },
      move.type === "diet" && [art(move.feed), h("small", {}, feedName(move.feed))],
      move.type === "eat" && feedStacks(move.feed),
    ),
  );
  return h(
    "div",
    {
      class: classes("options", { crowded: moves.length > MAX_IN_VIEW }),
      key: turn,
      style: pixels({ "--card-w": card, "--card-h": card }),
    },
    buttons,
  );
}

/** Its button is where the tray is, so a second tap on a coop cannot lift it. */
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

export function everyoneLook(pointed: boolean, dispatch: Dispatch) {
  const reveal = () => dispatch({ type: "reveal" });
  return h(
    "div",
    { class: "curtain" },
    h("div", { class: "plaque" }, art("turkey face"), h("h2", {}, t("turkey.gather"))),
    h(
      "button",
      { class: classes("button big lift", { pointed }), onclick: reveal },
      icon("play"),
      t("turkey.reveal"),
    ),
  );
}

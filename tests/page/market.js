// A market of three on a page, with Ada in the first seat.

import assert from "node:assert/strict";
import { game } from "../../page/games/market/index";
import { render } from "../../page/lib/dom";
import { seatsFor } from "../../page/lib/people";
import { newRoot, Player } from "./browser.js";

export const HAND = [
  ["apple", "fish"],
  ["fish", "milk"],
  ["carrot", "apple", "fish"],
];
export const CLOCK = { left_ms: 12_000, of_ms: 12_000 };
export const WRONG = { code: "wrong_card", params: { extra: ["milk", "flour"], missing: [] } };

export function play({ race = 7, task = "race", own, stall, ...view } = {}) {
  const three = (value) => [value, value, value];
  const position = {
    phase: "race",
    actor: null,
    basket: ["carrot", "apple"],
    supplier: 2,
    hand_sizes: three(3),
    bought: three([]),
    scores: three(0),
    passed: three(false),
    owes_checkout: three(false),
    result: null,
  };
  return {
    type: "play",
    events: [],
    view: {
      stall: { ...position, ...stall },
      race,
      lands_ms: 0,
      holder: null,
      held_back: false,
      countdown_ms: 0,
      locked_ms: three(0),
      verdict: null,
      clocks: [],
      ...view,
    },
    own: [{ seat: 0, turn: 1, hand: HAND, task, clock: null, ...own }],
  };
}

export function seated(message) {
  const me = new Player(game.board, {
    seats: seatsFor(["Ada", "Bo", "Cy"]),
    settings: {},
    details: null,
    weak: [],
    said: [],
  });
  return me
    .do(play(message))
    .do({ type: "resize", seat: 0, box: { width: 356, height: 290 } })
    .do({ type: "painted", race: 7 });
}

export const touch = (me, place, time = me.now) =>
  me.do({ type: "touch", seat: 0, place, card: HAND[place], time });
export const commands = (me) => me.sent.map(({ command }) => command);
export const answer = (me, { reply }, refused) => me.do({ ...reply, refused });

export const BOUGHT = { type: "purchased", seat: 1, card: HAND[2], call: "buy", ingredient: "fish" };
export const AFTER_BUYING = {
  basket: HAND[2],
  supplier: 1,
  bought: [[HAND[0]], [HAND[2]], []],
  scores: [2, 3, 0],
};
export const HIDDEN = { basket: [], supplier: 1, owes_checkout: [false, true, true] };

export function drawn({ state, company }) {
  const root = newRoot();
  render(root, game.board.view(state, company, assert.fail));
  return root;
}

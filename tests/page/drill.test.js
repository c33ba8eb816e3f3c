import assert from "node:assert/strict";
import { test } from "node:test";
import { START, scoreOf, shownBasket, update, wakeAt } from "../../page/games/market/practice/state";
import { Player } from "./browser.js";

const [RIGHT, WRONG, ALSO_WRONG] = [1, 0, 2];
const choice = { card: ["fish", "milk"], extra: ["fish", "milk"], missing: ["apple"] };
const basket = (call) => ({
  goods: ["apple"],
  hand: [choice, choice, choice],
  answer: RIGHT,
  call,
  ingredient: "milk",
});
const LEVEL = {
  baskets: ["buy", "return", "swap"].map(basket),
  examples: [basket("buy")],
  timing: { lock_ms: 3000, beat_ms: 800, too_soon_ms: 200 },
  length_ms: null,
  stars: [
    { wrong: 2, helped: 3, median_ms: null },
    { wrong: 1, helped: 1, median_ms: null },
    { wrong: 0, helped: 0, median_ms: 4000 },
  ],
};
const RUSH = { ...LEVEL, length_ms: 60_000, stars: [] };

class Driller extends Player {
  constructor(drill) {
    const board = {
      start: START,
      update: (state, action, _, moment) => update(drill, state, action, moment),
      wakeAt: (state) => wakeAt(drill, state),
    };
    super(board, drill);
    this.do({ type: "start" }).untilLooking();
  }

  do(action) {
    super.do(action);
    const { effects } = this;
    const painting = effects.find((effect) => effect.do === "await_paint");
    return Object.assign(painting ? super.do(painting.reply) : this, { effects });
  }

  untilLooking() {
    while (["countdown", "carrying"].includes(this.state.phase)) this.wake();
    return this;
  }

  touch(place, afterMs) {
    this.now += afterMs;
    return this.do({ type: "touch", place, time: this.now });
  }

  solve(afterMs) {
    return this.touch(RIGHT, afterMs).untilLooking();
  }

  get score() {
    return scoreOf(this.company, this.state);
  }
}

test("each basket's time and wrong cards are kept under its kind", () => {
  const me = new Driller(LEVEL).solve(1500).touch(WRONG, 1000).solve(3500).solve(2000);
  assert.equal(me.state.phase, "over");
  assert.deepEqual(me.state.items, [
    ["buy", 1500, 0, 0],
    ["return", 4500, 1, 0],
    ["swap", 2000, 0, 0],
  ]);
  assert.equal(me.score, 2);
});

test("only the third star asks for speed", () => {
  const stars = (ms) => new Driller(LEVEL).solve(ms).solve(ms).solve(ms).score;
  assert.deepEqual([4000, 4001, 9000].map(stars), [3, 2, 2]);
});

test("a wrong card locks the hand, and cannot be tried twice", () => {
  const me = new Driller(RUSH).touch(WRONG, 1000);
  assert.deepEqual([me.touch(RIGHT, 2999).state.solved, me.touch(WRONG, 1).state.wrong], [0, [WRONG]]);
  assert.equal(me.touch(RIGHT, 0).state.solved, 1);
});

test("the second half of a double tap is not an answer to the next basket", () => {
  const me = new Driller(RUSH).solve(1000).touch(RIGHT, 100).touch(WRONG, 50);
  assert.deepEqual([me.state.solved, me.state.wrong], [1, []]);
});

test("in a level the hand helps after ten seconds or two wrong cards, and following it earns one star", () => {
  const me = new Driller(LEVEL);
  const began = me.now;
  assert.deepEqual([me.wake().now - began, me.state.helped], [10_000, true]);
  me.solve(500).touch(WRONG, 500).touch(ALSO_WRONG, 3000);
  const slipped = me.now;
  while (!me.state.helped) me.wake();
  assert.equal(me.now - slipped, 3000);
  assert.equal(me.solve(500).wake().solve(500).score, 1);
});

test("three wrong cards earn no star", () => {
  const me = new Driller(LEVEL);
  for (const _ of LEVEL.baskets) me.touch(WRONG, 300).solve(3000);
  assert.deepEqual([me.state.phase, me.score], ["over", 0]);
});

test("a rush has sixty seconds of looking, with no help, and goes round its baskets", () => {
  const me = new Driller(RUSH);
  assert.equal(me.now, 4000);
  for (let count = 0; count < 5; count++) me.solve(2000);
  while (me.state.phase !== "over") assert.equal(me.wake().state.helped, false);
  assert.deepEqual([me.now, me.score, me.state.items.length], [64_000 + 5 * 800, 5, 5]);
  assert.equal(me.touch(RIGHT, 0).score, 5);
});

test("the basket's trip is in no basket's time and costs a rush nothing, so runs compare with and without it", () => {
  const run = (beat_ms) => {
    const me = new Driller({ ...RUSH, timing: { ...RUSH.timing, beat_ms } });
    while (me.state.phase !== "over") me.solve(2300);
    return [me.score, me.state.items];
  };
  assert.deepEqual(run(800), run(0));
  assert.deepEqual([run(800)[0], new Set(run(800)[1].map(([, ms]) => ms))], [26, new Set([2300])]);
});

test("the next basket is not shown, and no touch counts, until the last has landed", () => {
  const me = Object.assign(new Driller(RUSH), { hurried: true }).touch(RIGHT, 1000).touch(WRONG, 799);
  assert.deepEqual([shownBasket(RUSH, me.state).call, me.state.wrong], ["buy", []]);
  assert.equal(shownBasket(RUSH, me.wake().state).call, "return");
});

test("a slip at the last basket counts as an error and not as a basket", () => {
  const me = new Driller(RUSH).touch(WRONG, 59_000).touch(RIGHT, 3000);
  assert.deepEqual([me.state.phase, me.score, me.state.items], ["over", 0, [["buy", 60_000, 1, 0]]]);
});

test("a pause stops the clock, the lock and the basket's time", () => {
  const me = new Driller(RUSH).touch(WRONG, 1000).do({ type: "pause" });
  assert.equal(wakeAt(RUSH, me.state), Infinity);
  assert.equal(me.touch(RIGHT, 500_000).do({ type: "resume" }).touch(RIGHT, 2999).state.solved, 0);
  assert.deepEqual(me.solve(1).state.items, [["buy", 4000, 1, 0]]);
  while (me.state.phase !== "over") me.wake();
  assert.equal(me.now, 564_800);
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { game } from "../../page/games/turkey/index";
import { bests, seedFor, stars, starsAt } from "../../page/games/turkey/practice/stars";
import { begin, busy, update, wakeAt } from "../../page/games/turkey/practice/state";
import { verdictOf } from "../../page/games/turkey/practice/verdict";
import { view } from "../../page/games/turkey/practice/view";
import { render } from "../../page/lib/dom";
import { seatsFor } from "../../page/lib/people";
import { noteChildAtTheTable } from "../../page/lib/prefs";
import { today } from "../../page/lib/progress";
import { newRoot, Player } from "./browser.js";

const SEATS = seatsFor(["Ada", "Bo", "Cy"]);
const turkey = (points, fat, ...pile) => ({ pile, points, fat });
const FARM = {
  coops: [["corn"], ["cake"], ["candy"], [], []],
  turkeys: [turkey(1, 1, "cake"), turkey(3, 1, "cake", "beer"), turkey(1, 0, "corn")],
  farmer: 0,
};

function attempt(coop, verdict, result) {
  const feed = FARM.coops[coop - 1];
  const turkeys = [turkey(3, 1, "cake", ...feed), ...FARM.turkeys.slice(1)];
  return {
    coop,
    meals: [{ type: "ate", seat: 0, coop, feed }],
    fed: { ...FARM, turkeys, farmer: 1 },
    fines: [{ type: "fined", seat: result.slaughtered, tokens: 2, why: "final" }],
    result,
    verdict,
  };
}

const [RIGHT, FATTEST, BEATEN] = [
  attempt(1, "won", { scores: [3, 0, 1], winners: [0], fat: [1, 3, 0], slaughtered: 1 }),
  attempt(2, "slaughtered", { scores: [0, 3, 1], winners: [1], fat: [3, 1, 0], slaughtered: 0 }),
  attempt(3, "beaten", { scores: [3, 0, 6], winners: [2], fat: [1, 3, 0], slaughtered: 1 }),
];
const PUZZLE = {
  farm: FARM,
  diet: "corn",
  picks: [3, null],
  next_farmer: 1,
  idea: "set",
  denied: [],
  tie: null,
  answers: [RIGHT, FATTEST, BEATEN],
};

function solver() {
  const board = {
    start: begin(PUZZLE, SEATS, { stars: 0, earned: false, last: false }),
    update: (state, action, _, moment) => update(state, action, moment),
    wakeAt,
  };
  return new Player(board, {}).do({ type: "ask" });
}

const pick = (me, coop) => me.do({ type: "choose", move: { type: "pick", seat: 0, coop } });
const miss = (me, coop) => pick(me, coop).do({ type: "skip" }).do({ type: "ask" });
const saved = (me) => me.sent.map(({ command }) => command);

function shown(me, selector) {
  const root = newRoot();
  render(root, view(game, me.state, assert.fail, assert.fail));
  return [...root.querySelectorAll(selector)].map((each) => each.textContent);
}

test("the question shows every pile, the rivals' picks and none of the solver's", () => {
  const me = solver();
  assert.deepEqual(shown(me, ".counts"), ["10000", "10010", "00100"]);
  assert.deepEqual([shown(me, ".laid .token"), shown(me, ".laid-0")], [["3", "?"], []]);
  assert.deepEqual([shown(me, ".perch-0 .art.hat").length, shown(me, ".pointed")], [1, []]);
});

test("a right answer earns its star at once and once only, with the time that the question was in view", () => {
  const me = solver();
  for (const hidden of [true, false]) {
    me.now += 2000;
    me.do({ type: "away", hidden });
  }
  me.now += 500;
  assert.deepEqual(saved(pick(me, 1)), [{ score: 1, items: [["set", 2500, 0, 0]] }]);
  for (const type of ["ask", "skip", "ask", "leave"]) assert.deepEqual(saved(pick(me, 2).do({ type })), []);
  assert.equal(me.state.attempt, RIGHT);
});

test("a wrong answer is played out to the engine's result before its verdict, and then the question returns", () => {
  const me = pick(solver(), 2);
  const start = me.now;
  for (; busy(me.state); me.wake()) assert.deepEqual(shown(me, ".verdict, .pickable.open"), []);
  assert.ok(me.now - start > 3000);
  assert.deepEqual([me.state.scene.fat, me.state.scene.farmer, wakeAt(me.state)], [[3, 1, 0], 1, Infinity]);
  assert.deepEqual([shown(me, ".forfeit .counts"), shown(me, ".verdict").length], [["20000"], 1]);
  assert.deepEqual(me.do({ type: "ask" }).state.scene, solver().state.scene);
  assert.deepEqual(shown(me, ".missed .token"), ["2"]);
});

test("a verdict gives the engine's figures", () => {
  const tied = { ...FATTEST, result: { ...FATTEST.result, fat: [3, 1, 3] } };
  assert.deepEqual(
    [RIGHT, FATTEST, tied, BEATEN].map((each) =>
      verdictOf(PUZZLE, each, SEATS)
        .reason.match(/\d+|Bo|Cy/g)
        .join(" "),
    ),
    ["1 3", "2 2 3", "2 2 Cy 3 Bo", "Bo Cy 6 3"],
  );
});

test("a rival who was only tied for the most fat tokens is not said to have had the most", () => {
  const reason = (fat) =>
    verdictOf(PUZZLE, { ...BEATEN, result: { ...BEATEN.result, fat } }, SEATS).reason.replace(/\p{Cf}/gu, "");
  assert.match(reason([1, 3, 0]), /^It was Bo who had the most fat tokens\./);
  assert.match(
    reason([1, 3, 3]),
    /^Bo and Cy each had 3 fat tokens\. Counting from Bo, the farmer got to Bo/,
  );
  assert.match(reason([3, 3, 3]), /^You, Bo and Cy each had 3 fat tokens\./);
});

test("a win names who tied and at what, or who was denied, and says so when nothing was eaten", () => {
  const reason = (puzzle, right = RIGHT) => verdictOf({ ...PUZZLE, ...puzzle }, right, SEATS).reason;
  assert.match(reason({ tie: { of: "weight", at: 12, seats: [0, 2] } }), /^You and .?Cy.? each weighed 12\./);
  assert.match(reason({ tie: { of: "fat", at: 3, seats: [1, 2] } }), /^.?Bo.? and .?Cy.? each had 3 fat/);
  const asFat = { ...RIGHT, result: { ...RIGHT.result, fat: [3, 3, 0] } };
  assert.match(
    reason({ tie: { of: "weight", at: 12, seats: [0, 2] } }, asFat),
    /3 tokens, the farmer got to .?Bo/,
  );
  assert.deepEqual(reason({ idea: "deny", picks: [1, 1], denied: [2] }).match(/Bo|Cy/g), ["Cy"]);
  assert.match(reason({ idea: "share" }), /^Sharing/);
  assert.match(reason({ idea: "share" }, { ...RIGHT, fed: FARM }), /^Nothing/);
});

test("each wrong pick counts once, and is kept when the solver leaves", () => {
  assert.deepEqual(saved(solver().do({ type: "leave" })), []);
  const me = miss(miss(miss(solver(), 2), 2), 3);
  assert.deepEqual(saved(me.do({ type: "leave" })), [{ score: 0, items: [["set", 0, 2, 0]] }]);
  assert.deepEqual(saved(pick(me, 1)), []);
});

test("the hand shows the answer on request, and to a child after two misses", (context) => {
  const grown = miss(miss(solver(), 2), 3);
  assert.deepEqual(
    [shown(grown, ".pointed"), shown(grown.do({ type: "help" }), ".pointed .token")],
    [[], ["1"]],
  );
  noteChildAtTheTable(true);
  context.after(() => noteChildAtTheTable(false));
  const child = miss(solver(), 2);
  assert.deepEqual([shown(child, ".pointed"), shown(miss(child, 3), ".pointed .token")], [[], ["1"]]);
  assert.deepEqual(saved(pick(child, 1)), [{ score: 0, items: [["set", 0, 2, 1]] }]);
});

test("an idea has five stars at most, and the daily puzzle has none", () => {
  const run = (number, score, id) => ({
    id,
    number,
    score,
    daily: !number,
    items: [["set", 9000 - number, 0, 0]],
  });
  const runs = [...Array(7).fill(run(1, 1, "a")), run(2, 1, "b"), run(2, 0, "c"), run(0, 1, "d")];
  assert.deepEqual([starsAt(runs, 1), starsAt(runs, 2), stars(runs)], [5, 1, 6]);
  assert.deepEqual(
    [runs, []].map((some) => bests(some).map(([, value]) => value)),
    [
      ["9", "1", "9.0\u00a0s"],
      ["0", "0", "–"],
    ],
  );
  assert.deepEqual(
    [2, 3, 0].map((number) => seedFor(runs, { number, daily: !number })),
    ["c", "first", today()],
  );
});

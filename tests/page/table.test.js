import assert from "node:assert/strict";
import { test } from "node:test";
import { t } from "../../page/lib/i18n";
import { seatsFor } from "../../page/lib/people";
import { arrive, update, wakeAt } from "../../page/screens/table/state";
import { beginCount, placesOf } from "../../page/table/count";
import { frozen } from "./browser.js";

/** A game whose state is its last view, and whose ending is being acted out until it is skipped. */
const BOARD = {
  start: {},
  update: (state, action) => [action.type === "skip" ? { ...state, acting: false } : (action.view ?? state)],
  busy: (state) => Boolean(state.acting),
  ending: (state) => (state.result && !state.acting ? state : null),
  wakeAt: () => Infinity,
};
const GAMES = { pebbles: { board: BOARD } };
const RESULT = { scores: [1, 0, 0], winners: [0] };

const lobby = (game_id, stage, more) => ({
  type: "lobby",
  game: "pebbles",
  game_id,
  stage,
  evening: { over: false, standings: [] },
  seats: seatsFor(["a", "b", "c"]),
  ...more,
});

function visit() {
  const page = {
    state: arrive(GAMES, lobby("one", "playing"), false, null),
    lingered: [],
    do(action, now = 0) {
      [page.state, ...page.effects] = update(GAMES, frozen(page.state), action, { now, hurried: false });
      page.lingered.push(...page.effects.flatMap(({ command }) => (command ? [command.on] : [])));
      return page;
    },
  };
  return page;
}

function rematchDuringTheEnding() {
  return visit()
    .do(lobby("one", "over"))
    .do({ type: "play", game_id: "one", view: { result: RESULT, acting: true } })
    .do(lobby("two", "playing"))
    .do({ type: "play", game_id: "two", view: { dealt: true } });
}

test("a rematch waits until the ending has been acted out and the results shown", () => {
  const page = rematchDuringTheEnding().do({ type: "tick" }, 9000).do({ type: "skip" }, 10_000);
  assert.deepEqual(
    [page.state.board.result, page.lingered, wakeAt(GAMES, page.state)],
    [RESULT, [true], 10_500],
  );
  page.do({ type: "tick" }, 14_000).do({ type: "tick" }, 18_999);
  assert.deepEqual([page.state.board.result, wakeAt(GAMES, page.state)], [RESULT, 19_000]);
  page.do({ type: "tick" }, 19_000);
  assert.deepEqual([page.state.board, page.lingered], [{ dealt: true }, [true, false]]);
});

test("a player who has seen enough joins the rematch at once", () => {
  const page = rematchDuringTheEnding().do({ type: "change", changes: { eager: true } });
  assert.deepEqual(
    [page.state.board, page.state.eager, page.lingered],
    [{ dealt: true }, false, [true, false]],
  );
});

test("a page that was offline for the whole ending is told where to find it", () => {
  const page = visit().do(lobby("two", "playing", { last_game: "one" }));
  assert.deepEqual(page.effects, [{ do: "toast", text: t("results.missed") }]);
});

test("places are shown from the last, the first two together, and a tie shares its place", () => {
  const places = placesOf({ scores: [5, 9, 9, 2, 5], winners: [2] });
  assert.deepEqual(places, [3, 2, 1, 5, 3]);
  assert.deepEqual(beginCount(places, 1000, 0).shownAt, [1500, 3900, 3900, 500, 1500]);
});

test("the evening's podium follows the last results by itself, and goes when another evening begins", () => {
  const standings = [1, 2, 2].map((place, seat) => ({ seat, place, played: 1 }));
  const page = visit()
    .do(lobby("one", "over", { evening: { over: true, standings } }))
    .do({ type: "play", game_id: "one", view: { result: RESULT } });
  const sounds = new Set();
  for (let at = 0; at < Infinity; at = wakeAt(GAMES, page.state))
    for (const { name } of page.do({ type: "tick" }, at).effects) sounds.add(name);
  assert.deepEqual(page.state.finale.places, [1, 2, 2]);
  assert.ok(["drumroll", "win", "fanfare"].every((name) => sounds.has(name)));
  assert.equal(page.do(lobby("one", "over"), 60_000).state.finale, null);
});

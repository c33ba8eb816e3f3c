import assert from "node:assert/strict";
import { test } from "node:test";
import { t } from "../../src/happytable/web/lib/i18n.js";
import { seatsFor } from "../../src/happytable/web/lib/people.js";
import { arrive, update, wakeAt } from "../../src/happytable/web/table/store.js";
import { frozen } from "./browser.js";

/** A game whose state is its last view, and whose ending is being acted out until it is skipped. */
const BOARD = {
  start: {},
  update: (state, action) => [action.type === "skip" ? { ...state, acting: false } : (action.view ?? state)],
  busy: (state) => Boolean(state.acting),
  ending: (state) => (state.result && !state.acting ? state : null),
  wakeAt: () => Infinity,
};
const RESULT = { scores: [1, 0, 0], winners: [0] };

const lobby = (game_id, stage, more) => ({
  type: "lobby",
  game_id,
  stage,
  seats: seatsFor(["a", "b", "c"]),
  ...more,
});

function visit() {
  const page = {
    state: arrive(BOARD, lobby("one", "playing"), false, null),
    lingered: [],
    do(action, now = 0) {
      [page.state, ...page.effects] = update(BOARD, frozen(page.state), action, { now, hurried: false });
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
    [page.state.board.result, page.lingered, wakeAt(BOARD, page.state)],
    [RESULT, [true], 16_000],
  );
  page.do({ type: "tick" }, 16_000);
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

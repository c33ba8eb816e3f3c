import assert from "node:assert/strict";
import { test } from "node:test";
import "./browser.js";
import { additions, movesOf } from "../../page/editions/offline/merging";

const table = (code, moves) => ({
  code,
  game_id: "g",
  playing: true,
  revision: 7,
  rows: ['[{"type":"dealt"}]', ...moves.map((move) => JSON.stringify([{ type: "moved", move }]))],
});
const game = (id, moves) => ({ id, record: JSON.stringify({ moves }) });
const having = (tables, games = []) => ({ tables, games });

test("an older copy adds nothing, whether the game is going on or has ended here", () => {
  const older = having([table("A", [1])]);
  assert.deepEqual(additions(having([table("A", [1, 2])]), older), having([]));
  assert.deepEqual(additions(having([], [game("g", [1, 2, 3])]), older), having([]));
});

test("a later copy extends the table that it continues, under whatever code", () => {
  const ours = having([table("A", [1, 2]), table("B", [1, 9])]);
  const [added] = additions(ours, having([table("A", [1, 9, 9])])).tables;
  assert.deepEqual([added.code, added.revision, movesOf(added)], ["B", 8, [1, 9, 9]]);
});

test("a game that went another way is kept beside ours, even if ours has ended", () => {
  const ours = having([table("A", [1, 2, 3])], [game("g", [1, 2, 3])]);
  const { tables, games } = additions(ours, having([table("A", [1, 9])], [game("g", [1, 8, 8])]));
  assert.deepEqual([tables.length, games.length], [1, 1]);
  assert.ok(tables[0].code !== "A" && games[0].id !== "g");
  const both = having([...ours.tables, ...tables], [...ours.games, ...games]);
  assert.deepEqual(additions(both, having([table("A", [1, 9])], [game("g", [1, 8, 8])])), having([]));
});

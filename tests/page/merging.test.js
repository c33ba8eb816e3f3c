import assert from "node:assert/strict";
import { test } from "node:test";
import "./browser.js";
import { changes, movesOf } from "../../page/editions/offline/merging";

const table = (code, moves) => ({
  code,
  game_id: "g",
  playing: true,
  revision: 7,
  rows: ['[{"type":"dealt"}]', ...moves.map((move) => JSON.stringify([{ type: "moved", move }]))],
});
const game = (id, moves) => ({ id, record: JSON.stringify({ moves }) });
const having = (tables, games = []) => ({ tables, games });
const NOTHING = { tables: [], games: [], removed: [] };

test("an older copy adds nothing, whether the game is going on or has ended here", () => {
  const older = having([table("A", [1])]);
  assert.deepEqual(changes(having([table("A", [1, 2])]), older), NOTHING);
  assert.deepEqual(changes(having([], [game("g", [1, 2, 3])]), older), NOTHING);
});

test("a later copy extends the table that it continues, under whatever code", () => {
  const ours = having([table("A", [1, 2]), table("B", [1, 9])]);
  const [added] = changes(ours, having([table("A", [1, 9, 9])])).tables;
  assert.deepEqual([added.code, added.revision, movesOf(added)], ["B", 8, [1, 9, 9]]);
});

test("a game that went another way is kept beside ours, even if ours has ended", () => {
  const ours = having([{ ...table("A", [1, 2, 3]), playing: false }], [game("g", [1, 2, 3])]);
  const { tables, games } = changes(ours, having([table("A", [1, 9])], [game("g", [1, 8, 8])]));
  assert.deepEqual([tables.length, games.length], [1, 1]);
  assert.ok(tables[0].code !== "A" && games[0].id !== "g");
  const both = having([...ours.tables, ...tables], [...ours.games, ...games]);
  assert.deepEqual(changes(both, having([table("A", [1, 9])], [game("g", [1, 8, 8])])), NOTHING);
});

const ENDED = [game("g", [1, 2, 3])];
const later = (changed) => ({ ...table("A", []), rows: ['[{"type":"lobby"}]'], ...changed });

test("a game that a newer backup has finished is no longer unfinished here", () => {
  const ours = having([table("A", [1, 2])]);
  assert.deepEqual(changes(ours, having([], ENDED)), { tables: [], games: ENDED, removed: ["A"] });
  const [over, inTheLobby] = ["g", null].map((game_id) => later({ game_id, playing: false }));
  for (const theirs of [over, inTheLobby, later({ game_id: "next" })])
    assert.deepEqual(changes(ours, having([theirs], ENDED)), {
      tables: [{ ...theirs, revision: 8 }],
      games: ENDED,
      removed: [],
    });
});

test("a table that has gone on to another game takes the place of ours, and never the other way", () => {
  const [over, next] = [{ ...table("A", [1, 2, 3]), playing: false }, later({ game_id: "next" })];
  assert.deepEqual(changes(having([over], ENDED), having([next], ENDED)).tables, [{ ...next, revision: 8 }]);
  assert.deepEqual(changes(having([next], ENDED), having([over], ENDED)), NOTHING);
});

test("a backup that has a game both finished and unfinished adds it once", () => {
  assert.deepEqual(changes(having([]), having([table("A", [1])], ENDED)), { ...NOTHING, games: ENDED });
});

test("our game stays unfinished if it went another way, or is a retry of the one that ended", () => {
  for (const ours of [table("A", [1, 9]), { ...table("A", [1, 2]), game_id: "retry" }])
    assert.deepEqual(changes(having([ours]), having([later({ playing: false })], ENDED)), {
      ...NOTHING,
      games: ENDED,
    });
});

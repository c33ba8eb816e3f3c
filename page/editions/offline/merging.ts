// What a backup adds to a device. No move is lost, so a game that has gone two ways is kept twice.

import { randomId } from "../../lib/prefs";
import { equal } from "../../lib/values";
import type { StoredGame, StoredTable } from "./storage";

export type Stored = { tables: StoredTable[]; games: StoredGame[] };

export function movesOf({ rows }: StoredTable): unknown[] {
  return rows.flatMap((row) => JSON.parse(row)).flatMap(({ type, move }) => (type === "moved" ? [move] : []));
}

function continues(later: unknown[], earlier: unknown[]) {
  return earlier.every((each, index) => equal(each, later[index]));
}

/** Whether one of `games` is the game at that table, played to its end. */
function hasEndedIn(games: StoredGame[], table: StoredTable) {
  return games.some(
    ({ id, record }) => id === table.game_id && continues(JSON.parse(record).moves, movesOf(table)),
  );
}

/** The tables and games to store, and the codes of the tables to delete first. */
export function changes(ours: Stored, theirs: Stored): Stored & { removed: string[] } {
  const records = new Set(ours.games.map(({ record }) => record));
  const ids = new Set(ours.games.map(({ id }) => id));
  const games = theirs.games
    .filter(({ record }) => !records.has(record))
    .map((game) => (ids.has(game.id) ? { ...game, id: randomId(10) } : game));

  const finished = [...ours.games, ...theirs.games];
  const hasEnded = (table: StoredTable) => table.playing && hasEndedIn(finished, table);
  const unchanged = new Set(ours.tables);
  const tables = theirs.tables.flatMap((table) => {
    if (hasEnded(table) || ours.tables.some(({ rows }) => continues(rows, table.rows))) return [];
    // A log begins afresh with each game, so a table that has gone on to the next is known by its code.
    const overtakes = (our: StoredTable) =>
      our.code === table.code &&
      (our.playing || our.game_id !== table.game_id) &&
      hasEndedIn(theirs.games, our);
    const earlier =
      [...unchanged].find(({ rows }) => continues(table.rows, rows)) ?? [...unchanged].find(overtakes);
    if (earlier) {
      unchanged.delete(earlier);
      return [{ ...table, code: earlier.code, revision: earlier.revision + 1 }];
    }
    if (!ours.tables.some(({ code }) => code === table.code)) return [{ ...table, revision: 1 }];
    return table.playing ? [{ ...table, code: randomId(4).toUpperCase(), revision: 1 }] : [];
  });
  return { tables, games, removed: [...unchanged].filter(hasEnded).map(({ code }) => code) };
}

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

/** The tables and games to store. */
export function additions(ours: Stored, theirs: Stored): Stored {
  const records = new Set(ours.games.map(({ record }) => record));
  const finished = new Map(ours.games.map(({ id, record }) => [id, record]));
  const games = theirs.games
    .filter(({ record }) => !records.has(record))
    .map((game) => (finished.has(game.id) ? { ...game, id: randomId(10) } : game));

  const unchanged = new Set(ours.tables);
  const tables = theirs.tables.flatMap((table) => {
    const record = table.playing && finished.get(String(table.game_id));
    if (record && continues(JSON.parse(record).moves, movesOf(table))) return [];
    if (ours.tables.some(({ rows }) => continues(rows, table.rows))) return [];
    const earlier = [...unchanged].find(({ rows }) => continues(table.rows, rows));
    if (earlier) {
      unchanged.delete(earlier);
      return [{ ...table, code: earlier.code, revision: earlier.revision + 1 }];
    }
    if (!ours.tables.some(({ code }) => code === table.code)) return [{ ...table, revision: 1 }];
    return table.playing ? [{ ...table, code: randomId(4).toUpperCase(), revision: 1 }] : [];
  });
  return { tables, games };
}

// Requests, answered by Python. Those that read or change the browser's storage are answered here.

import { saveFile } from "../../lib/files";
import { Refused, refusalText, toast } from "../../lib/messages";
import { token } from "../../lib/prefs";
import { GAMES_PER_PAGE, MAX_RECORD_BYTES, type Replay, type Requests } from "../../lib/protocol";
import type { Answer, Body } from "../edition";
import { keepForReview, pollReview } from "./job-worker";
import { waitForPython } from "./starting";
import { allTables, forgetGame, latestGames, loadFinished, storeTable } from "./storage";

const refusal = (code: string) => new Refused(refusalText({ code, params: {} }));

const OWN: { [Name in keyof Requests]?: (body: Body<Name>) => Promise<Answer<Name>> } = {
  async new_table(asked) {
    for (;;) {
      const table = await askPython("new_table", { ...asked, token: token() });
      if (await storeTable(table, 0)) return { code: table.code };
    }
  },

  async my_games({ after }) {
    const games = await latestGames(GAMES_PER_PAGE + 1, after ? await finishedGame(after) : undefined);
    return { games: games.slice(0, GAMES_PER_PAGE), more: games.length > GAMES_PER_PAGE };
  },

  async forget_game({ game }) {
    for (const { code, rows, revision } of await allTables()) {
      const named = rows.some((row) => row.includes(game));
      const cleared = named && (await askPython("clear_table", { code, rows, game }));
      if (cleared) await storeTable(cleared, revision);
    }
    await forgetGame(game);
    return null;
  },

  record: async ({ id }) => JSON.parse((await finishedGame(id)).record),
  review: async ({ key, seats }) => pollReview(key, seats ?? null),

  async replay(file) {
    if (file.size > MAX_RECORD_BYTES) throw refusal("too_large");
    const replay: Replay = await askPython("replay", file);
    if (replay.review) keepForReview(replay.review, replay.game, await bytesOf(file));
    return replay;
  },
};

export function request<Name extends keyof Requests>(name: Name, body: Body<Name>): Promise<Answer<Name>> {
  return OWN[name]?.(body) ?? askPython(name, body);
}

async function bytesOf(body: object) {
  return new Uint8Array(await (body instanceof Blob ? body : new Blob([JSON.stringify(body)])).arrayBuffer());
}

export async function askPython(name: keyof Requests | "backup" | "clear_table", body: object) {
  const [python, bytes] = await Promise.all([waitForPython(), bytesOf(body)]);
  const text = await python.call("answer", name, bytes).catch(() => {
    throw refusal("malformed");
  });
  const { answer, refused } = JSON.parse(text);
  if (refused) throw new Refused(refusalText(refused));
  return answer;
}

async function finishedGame(id: string) {
  const game = await loadFinished(id);
  if (!game) throw refusal("no_such_game");
  return game;
}

export function recordLink(id: string) {
  const onclick = (event: Event) => {
    event.preventDefault();
    finishedGame(id).then(
      ({ record }) => saveFile(`happytable-${id.slice(0, 8)}.json`, record),
      (error) => toast(error.message),
    );
  };
  return { href: `?replay=${id}`, onclick };
}

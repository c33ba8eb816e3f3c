// The server's routes that one device needs, answered from the browser's storage and by Python.

import { loadGame } from "../games/index.js";
import { saveFile } from "../lib/files.js";
import { refusalText, toast } from "../lib/messages.js";
import { Refused } from "../net/api.js";
import { waitForHost } from "./progress.js";
import { forgetGame, latestGames, loadFinished, storeTable } from "./storage.js";
import { beginReview, pollReview } from "./thinker.js";

const GAMES_PER_PAGE = 50;
/** As for the commands. */
const MAX_RECORD_BYTES = 4 * 2 ** 20;

/** @param {object} body */
const bytesOf = (body) => new TextEncoder().encode(JSON.stringify(body));

/** @param {string} code */
const refusal = (code) => new Refused(refusalText({ code, params: {} }));

/** @param {string} name @param {unknown} argument */
export async function askPython(name, argument) {
  const text = await (await waitForHost()).call("answer", name, argument).catch(() => {
    throw refusal("malformed");
  });
  const { answer, refused } = JSON.parse(text);
  if (refused) throw new Refused(refusalText(refused));
  return answer;
}

/** As `api` in net/api.js. @param {string} path @param {any} [body] @returns {Promise<any>} */
export async function request(path, body) {
  if (path === "new_table") return newTable(body);
  if (["lesson", "practice", "options", "pad"].includes(path)) return askPython(path, bytesOf(body));
  if (path === "replay") return replay(body instanceof Blob ? body : new Blob([JSON.stringify(body)]));
  if (path === "review") return pollReview(body.key);
  if (path === "my_games") return listGames(body.after);
  if (path === "forget_game") return forgetGame(body.game);
  if (path === "record") return JSON.parse((await finishedGame(body.id)).record);
  throw new Error(`${path} needs a server`);
}

/** While Python starts, the page has time for the files that a table will need. @param {string} game */
export function preloadTable(game) {
  Promise.all([import("../table/visit.js"), loadGame(game)]).catch(() => {});
}

/** @param {{ game: string, retry?: object }} asked */
async function newTable(asked) {
  preloadTable(asked.game);
  for (;;) {
    const table = await askPython("new_table", bytesOf(asked));
    if (await storeTable(table, 0)) return { code: table.code };
  }
}

/** @param {string} id */
async function finishedGame(id) {
  const game = await loadFinished(id);
  if (!game) throw refusal("no_such_game");
  return game;
}

/** @param {string} [after] */
async function listGames(after) {
  const games = await latestGames(GAMES_PER_PAGE + 1, after ? await finishedGame(after) : undefined);
  return { games: games.slice(0, GAMES_PER_PAGE), more: games.length > GAMES_PER_PAGE };
}

/** @param {Blob} file */
async function replay(file) {
  if (file.size > MAX_RECORD_BYTES) throw refusal("too_large");
  const record = new Uint8Array(await file.arrayBuffer());
  const replay = await askPython("replay", record);
  if (replay.review) beginReview(replay.review, replay.game, record);
  return replay;
}

/** A click handler, in place of the server's link. @param {string} id */
export function saveRecord(id) {
  return (/** @type {Event} */ event) => {
    event.preventDefault();
    finishedGame(id).then(
      ({ record }) => saveFile(`happytable-${id.slice(0, 8)}.json`, record),
      (error) => toast(error.message),
    );
  };
}

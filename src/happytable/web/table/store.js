// All that the page knows of one table, and how each notice or tap changes it.

/** @import { Chatter } from "../chatter/state.js" */
/** @import { Board, Company } from "../games/index.js" */
/** @import { Effect, Moment } from "../lib/store.js" */
/** @import { LobbyView, Notice } from "../net/protocol" */
/** @import { Way } from "../screens/errands.js" */
/** @import { Count } from "./count.js" */
/** @import { Invitation } from "./invitation.js" */
import { faded, wakeAt as fadesAt, SILENCE, saidBy } from "../chatter/state.js";
import { listWithAnd, t } from "../lib/i18n.js";
import { nameOf } from "../lib/people.js";
import { equal } from "../lib/values.js";
import { beginResults, endingWakesAt, followTheEnding } from "./ending.js";
import { greeted, hearSticker, reacted } from "./talk.js";

/** A round trip. */
const WEAK_FROM_MS = 300;

/**
 * @typedef {object} TableState
 * @property {LobbyView} lobby
 * @property {boolean[]} weak By seat, whether its link is bad.
 * @property {boolean} online
 * @property {boolean} screen Whether this is a big screen.
 * @property {Way | null} way How the player chose to play, if they have just opened the table.
 * @property {boolean} settingUp Whether the page is seating people for a game that it will then start.
 * @property {boolean} watching Whether they have declined to sit.
 * @property {boolean} sitting Whether they have asked to sit, and not been answered.
 * @property {Invitation} invitation
 * @property {Chatter} chatter
 * @property {boolean} choosingSticker
 * @property {string[]} awardsLoaded The games whose awards' words have arrived.
 * @property {unknown} board The game's own state; null in the lobby.
 * @property {Count | null} results The count of this game's scores, once its ending has been acted out.
 * @property {Count | null} finale The count of the evening's wins, once it is over.
 * @property {boolean} arrivedAtTheEnd Whether the evening was over when the page opened.
 * @property {number} resultsUntil The later of those two stays up till then, unless the player moves on. 0 before.
 * @property {Notice[] | null} held What has come since the table moved on from an ending that is still showing here.
 * @property {string} peeked The players here who have been told that another device saw their cards.
 * @property {boolean} eager Whether the player has asked to move on.
 *
 * @typedef {Notice | { type: "change", changes: Partial<TableState> } | { type: "tick" | "skip" | "away" | "recapped" | "finale" }} TableAction
 * Any other action is the board's.
 *
 * @typedef {Record<string, { board: Board }>} Games Those that have been loaded, by name.
 * @typedef {[TableState, ...Effect[]]} Outcome
 * @typedef {(games: Games, state: TableState, action: TableAction, moment: Moment) => Outcome} Update
 */

/** @param {Games} games @param {LobbyView} lobby @param {boolean} screen @param {Way | null} way @returns {TableState} */
export function arrive(games, lobby, screen, way) {
  return {
    weak: [],
    online: true,
    screen,
    way,
    settingUp: false,
    watching: false,
    sitting: false,
    invitation: { addresses: [], chosen: 0, waitedLong: false },
    chatter: SILENCE,
    choosingSticker: false,
    awardsLoaded: [],
    ...newGame(games, lobby),
    arrivedAtTheEnd: lobby.evening.over,
  };
}

/** @param {Games} games @param {LobbyView} lobby */
function newGame(games, lobby) {
  return {
    lobby,
    board: lobby.game_id === null ? null : games[lobby.game].board.start,
    results: null,
    finale: null,
    arrivedAtTheEnd: false,
    resultsUntil: 0,
    held: null,
    peeked: "",
    eager: false,
  };
}

/** @param {LobbyView} lobby */
export function whyStopped({ stage, paused, seats }) {
  if (stage !== "playing") return null;
  if (paused) return "paused";
  if (seats.some((seat) => seat.lingering)) return "lingering";
  return seats.some((seat) => seat.present && (!seat.bot || seat.stand_in)) ? null : "empty";
}

/** @param {TableState} state @returns {Company} */
export function companyOf({ lobby, weak, chatter }) {
  return {
    seats: lobby.seats,
    settings: /** @type {object} */ (lobby.settings),
    details: lobby.details,
    weak,
    said: saidBy(chatter, lobby.seats),
    covered: whyStopped(lobby) !== null,
  };
}

/** @param {Games} games @param {TableState} state */
export function wakeAt(games, state) {
  const board = state.board === null ? Infinity : games[state.lobby.game].board.wakeAt(state.board);
  return Math.min(board, endingWakesAt(state), fadesAt(state.chatter));
}

/** @type {Update} */
export function update(games, before, action, moment) {
  let [state, ...effects] = step(games, before, action, moment);
  if (!state.held || showingTheEnding(games, state, moment)) return [state, ...effects];
  const { held, eager } = state;
  state = { ...state, held: null, eager: true };
  for (const notice of held) {
    const [next, ...more] = step(games, state, notice, moment);
    state = next;
    effects.push(...more);
  }
  return [{ ...state, eager: eager && state.eager }, ...effects, linger(false)];
}

/** @type {Update} */
function step(games, before, action, moment) {
  const [obeyed, ...effects] = obey(games, before, action, moment);
  const [state, ...more] = followTheEnding(obeyed, action, moment);
  const chatter = faded(state.chatter, moment.now);
  return [chatter === state.chatter ? state : { ...state, chatter }, ...effects, ...more];
}

/** @param {Games} games @param {TableState} state @param {Moment} moment */
function showingTheEnding(games, { lobby, board, eager, resultsUntil }, { now }) {
  const acting = lobby.stage === "over" && games[lobby.game].board.busy(board);
  return !eager && (acting || now < resultsUntil);
}

/** The next game waits for a page that lingers. @param {boolean} on @returns {Effect} */
function linger(on) {
  return { do: "send", command: { type: "linger", on }, reply: { type: "tick" } };
}

/** @type {Update} */
function obey(games, state, action, moment) {
  switch (action.type) {
    case "change":
      return [{ ...state, ...action.changes }];
    case "finale":
      return [state];
    case "ping": {
      const weak = action.round_trips.map((ms) => (ms ?? 0) > WEAK_FROM_MS);
      return [equal(weak, state.weak) ? state : { ...state, weak }];
    }
    case "sticker":
      return hearSticker(state, action, moment);
    case "lobby":
      if (state.held) return [{ ...state, held: [...state.held, action] }];
      if (action.game_id === state.lobby.game_id) return sameGame(games, state, action, moment);
      if (showingTheEnding(games, state, moment)) return [{ ...state, held: [action] }, linger(true)];
      return [greeted({ ...state, ...newGame(games, action) }, moment), ...missedEnding(state, action)];
    case "play":
      if (action.game_id === state.lobby.game_id) return toBoard(games, state, action, moment);
      return [state.held ? { ...state, held: [...state.held, action] } : state];
    default:
      return toBoard(games, state, action, moment);
  }
}

/** @param {Games} games @param {TableState} state @param {LobbyView} lobby @param {Moment} moment @returns {Outcome} */
function sameGame(games, state, lobby, moment) {
  const peeked = listWithAnd(lobby.seats.filter((seat) => seat.mine && seat.seen_elsewhere).map(nameOf));
  const outcome = toBoard(games, { ...state, lobby, peeked }, { type: "tick" }, moment);
  if (!peeked || peeked === state.peeked) return outcome;
  return [...outcome, { do: "toast", text: t("seat.seen_elsewhere.told", { names: peeked }) }];
}

/** @param {TableState} state @param {LobbyView} next @returns {Effect[]} */
function missedEnding({ lobby, results }, next) {
  const missed = lobby.game_id !== null && next.last_game === lobby.game_id && !results;
  return missed ? [{ do: "toast", text: t("results.missed") }] : [];
}

/** @type {Update} */
function toBoard(games, before, action, moment) {
  if (before.board === null) return [before];
  const { board } = games[before.lobby.game];
  const [next, ...effects] = board.update(before.board, action, companyOf(before), moment);
  const state = reacted(next === before.board ? before : { ...before, board: next }, effects, moment);
  const result = !before.results && board.ending(next)?.result;
  return [result ? beginResults(state, result, moment) : state, ...effects];
}

// All that the page knows of one table, and how each notice or tap changes it.

/** @import { Board, Company } from "../games/index.js" */
/** @import { Effect, Moment } from "../lib/store.js" */
/** @import { LobbyView, Notice } from "../net/protocol" */
/** @import { Way } from "../screens/errands.js" */
/** @import { Invitation } from "./invitation.js" */
import { listWithAnd, t } from "../lib/i18n.js";
import { nameOf } from "../lib/people.js";
import { equal } from "../lib/values.js";
import { headline } from "./results.js";

/** The least time that the results stay up, unless the player moves on. */
const RESULTS_SHOWN_MS = 6000;
/** A round trip. */
const WEAK_FROM_MS = 300;

/**
 * @typedef {object} TableState
 * @property {LobbyView} lobby
 * @property {boolean[]} weak By seat, whether its link is bad.
 * @property {boolean} online
 * @property {boolean} screen Whether this is a big screen.
 * @property {Way | null} way How the player chose to play, if they have just opened the table.
 * @property {boolean} watching Whether they have declined to sit.
 * @property {boolean} sitting Whether they have asked to sit, and not been answered.
 * @property {Invitation} invitation
 * @property {unknown} board The game's own state; null in the lobby.
 * @property {number} resultsUntil 0 until the results are showing.
 * @property {Notice[] | null} held What has come since the table moved on from an ending that is still showing here.
 * @property {string} peeked The players here who have been told that another device saw their cards.
 * @property {boolean} eager Whether the player has asked to move on.
 *
 * @typedef {Notice | { type: "change", changes: Partial<TableState> } | { type: "tick" | "skip" | "away" | "recapped" }} TableAction
 * Any other action is the board's.
 */

/** @param {Board} board @param {LobbyView} lobby @param {boolean} screen @param {Way | null} way @returns {TableState} */
export function arrive(board, lobby, screen, way) {
  return {
    weak: [],
    online: true,
    screen,
    way,
    watching: false,
    sitting: false,
    invitation: { addresses: [], chosen: 0, waitedLong: false },
    ...newGame(board, lobby),
  };
}

/** @param {Board} board @param {LobbyView} lobby */
function newGame(board, lobby) {
  return {
    lobby,
    board: lobby.game_id === null ? null : board.start,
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
export function companyOf({ lobby, weak }) {
  return {
    seats: lobby.seats,
    settings: /** @type {object} */ (lobby.settings),
    details: lobby.details,
    weak,
    said: [],
    covered: whyStopped(lobby) !== null,
  };
}

/** @typedef {(board: Board, state: TableState, action: TableAction, moment: Moment) => [TableState, ...Effect[]]} Update */

/** @param {Board} board @param {TableState} state */
export function wakeAt(board, { board: own, held, resultsUntil }) {
  return Math.min(own === null ? Infinity : board.wakeAt(own), (held && resultsUntil) || Infinity);
}

/** @type {Update} */
export function update(board, before, action, moment) {
  let [state, ...effects] = obey(board, before, action, moment);
  if (!state.held || showingTheEnding(board, state, moment)) return [state, ...effects];
  const { held } = state;
  state = { ...state, held: null };
  for (const notice of held) {
    const [next, ...more] = obey(board, state, notice, moment);
    state = next;
    effects.push(...more);
  }
  return [state, ...effects, linger(false)];
}

/** @param {Board} board @param {TableState} state @param {Moment} moment */
function showingTheEnding(board, state, { now }) {
  return (
    state.lobby.stage === "over" && !state.eager && (board.busy(state.board) || now < state.resultsUntil)
  );
}

/** The next game waits for a page that lingers. @param {boolean} on @returns {Effect} */
function linger(on) {
  return { do: "send", command: { type: "linger", on }, reply: { type: "tick" } };
}

/** @type {Update} */
function obey(board, state, action, moment) {
  switch (action.type) {
    case "change":
      return [{ ...state, ...action.changes }];
    case "ping": {
      const weak = action.round_trips.map((ms) => (ms ?? 0) > WEAK_FROM_MS);
      return [equal(weak, state.weak) ? state : { ...state, weak }];
    }
    case "lobby":
      if (state.held) return [{ ...state, held: [...state.held, action] }];
      if (action.game_id === state.lobby.game_id) return sameGame(board, state, action, moment);
      if (showingTheEnding(board, state, moment)) return [{ ...state, held: [action] }, linger(true)];
      return [{ ...state, ...newGame(board, action) }, ...missedEnding(state, action)];
    case "play":
      if (action.game_id === state.lobby.game_id) return toBoard(board, state, action, moment);
      return [state.held ? { ...state, held: [...state.held, action] } : state];
    default:
      return toBoard(board, state, action, moment);
  }
}

/** @param {Board} board @param {TableState} state @param {LobbyView} lobby @param {Moment} moment @returns {[TableState, ...Effect[]]} */
function sameGame(board, state, lobby, moment) {
  const peeked = listWithAnd(lobby.seats.filter((seat) => seat.mine && seat.seen_elsewhere).map(nameOf));
  const outcome = toBoard(board, { ...state, lobby, peeked }, { type: "tick" }, moment);
  if (!peeked || peeked === state.peeked) return outcome;
  return [...outcome, { do: "toast", text: t("seat.seen_elsewhere.told", { names: peeked }) }];
}

/** @param {TableState} state @param {LobbyView} next @returns {Effect[]} */
function missedEnding({ lobby, resultsUntil }, next) {
  const missed = lobby.game_id !== null && next.last_game === lobby.game_id && !resultsUntil;
  return missed ? [{ do: "toast", text: t("results.missed") }] : [];
}

/** @type {Update} */
function toBoard(board, state, action, moment) {
  if (state.board === null) return [state];
  const [next, ...effects] = board.update(state.board, action, companyOf(state), moment);
  const result = !board.ending(state.board) && board.ending(next)?.result;
  if (!result) return [next === state.board ? state : { ...state, board: next }, ...effects];
  return [
    { ...state, board: next, resultsUntil: moment.now + RESULTS_SHOWN_MS },
    ...effects,
    { do: "sound", name: "win" },
    { do: "announce", text: headline(result, state.lobby.seats) },
    { do: "focus", selector: ".results h1" },
  ];
}

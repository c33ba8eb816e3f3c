// All that the page knows of one table, and how each notice or tap changes it.

/** @import { Board, Company } from "../games/index.js" */
/** @import { Effect, Moment } from "../lib/store.js" */
/** @import { LobbyView, Notice } from "../net/protocol" */
/** @import { Way } from "../screens/errands.js" */
/** @import { Invitation } from "./invitation.js" */
import { equal } from "../lib/values.js";
import { headline } from "./results.js";

/**
 * @typedef {object} TableState
 * @property {LobbyView} lobby
 * @property {Array<number | null>} roundTrips
 * @property {boolean} online
 * @property {boolean} screen Whether this is a big screen.
 * @property {Way | null} way How the player chose to play, if they have just opened the table.
 * @property {boolean} watching Whether they have declined to sit.
 * @property {boolean} sitting Whether they have asked to sit, and not been answered.
 * @property {Invitation} invitation
 * @property {unknown} board The game's own state; null in the lobby.
 *
 * @typedef {Notice | { type: "change", changes: Partial<TableState> } | { type: "tick" | "skip" | "away" }} TableAction
 * Any other action is the board's.
 */

/** @param {Board} board @param {LobbyView} lobby @param {boolean} screen @param {Way | null} way @returns {TableState} */
export function arrive(board, lobby, screen, way) {
  return {
    lobby,
    roundTrips: [],
    online: true,
    screen,
    way,
    watching: false,
    sitting: false,
    invitation: { addresses: [], chosen: 0, waitedLong: false },
    board: lobby.game_id === null ? null : board.start,
  };
}

/** @param {TableState} state @returns {Company} */
export function companyOf({ lobby, roundTrips }) {
  return {
    seats: lobby.seats,
    settings: /** @type {object} */ (lobby.settings),
    details: lobby.details,
    roundTrips,
  };
}

/** @param {Board} board @param {TableState} state @param {TableAction} action @param {Moment} moment @returns {[TableState, ...Effect[]]} */
export function update(board, state, action, moment) {
  switch (action.type) {
    case "change":
      return [{ ...state, ...action.changes }];
    case "ping":
      return [
        equal(action.round_trips, state.roundTrips) ? state : { ...state, roundTrips: action.round_trips },
      ];
    case "lobby":
      if (action.game_id === state.lobby.game_id)
        return toBoard(board, { ...state, lobby: action }, { type: "tick" }, moment);
      return [{ ...state, lobby: action, board: action.game_id === null ? null : board.start }];
    case "play":
      return action.game_id === state.lobby.game_id ? toBoard(board, state, action, moment) : [state];
    default:
      return toBoard(board, state, action, moment);
  }
}

/** @param {Board} board @param {TableState} state @param {TableAction} action @param {Moment} moment @returns {[TableState, ...Effect[]]} */
function toBoard(board, state, action, moment) {
  if (state.board === null) return [state];
  const [next, ...effects] = board.update(state.board, action, companyOf(state), moment);
  const result = !board.ending(state.board) && board.ending(next)?.result;
  if (result) {
    effects.push(
      { do: "sound", name: "win" },
      { do: "announce", text: headline(result, state.lobby.seats) },
      { do: "focus", selector: ".results h1" },
    );
  }
  return [next === state.board ? state : { ...state, board: next }, ...effects];
}

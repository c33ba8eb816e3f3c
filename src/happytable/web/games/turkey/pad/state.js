// What is written on the pad, and how each tap changes it.

/** @import { Counted, Entered } from "../types" */
import { FEEDS } from "../pieces.js";

export const PLAYERS = [3, 4, 5];
export const MAX_COUNT = 999;
export const PAGES = /** @type {const} */ (["players", "counts", "outcome"]);

/** @typedef {Counted & { name: string }} Turkey */

/**
 * @typedef {object} Pad
 * @property {Turkey[]} turkeys Always five, so that choosing too few by mistake loses nothing.
 * @property {number} players
 * @property {number | null} farmer It has no default, since a wrong one would quietly settle every tie.
 * @property {Record<string, unknown>} options As a record has them.
 * @property {(typeof PAGES)[number]} page
 * @property {number} seat The turkey that is being counted.
 * @property {boolean} counted Once the outcome has been asked for, a correction can lead straight back.
 */

/** @returns {Pad} */
export function blank() {
  const turkeys = Array.from({ length: Math.max(...PLAYERS) }, () => ({
    name: "",
    pile: FEEDS.map(() => 0),
    fat: 0,
  }));
  return { turkeys, players: 4, farmer: null, options: {}, page: "players", seat: 0, counted: false };
}

/** The same people, by the same rules. @param {Pad} pad @returns {Pad} */
export function newGame({ turkeys, players, options }) {
  const empty = blank();
  const named = empty.turkeys.map((turkey, seat) => ({ ...turkey, name: turkeys[seat].name }));
  return { ...empty, turkeys: named, players, options };
}

/** @param {Pad} pad */
export function playing({ turkeys, players }) {
  return turkeys.slice(0, players);
}

/** @param {Pad} pad */
export function hasFarmer({ farmer, players }) {
  return farmer !== null && farmer < players;
}

/** @param {Pad} pad @param {number} seat @param {Partial<Turkey>} changes @returns {Pad} */
export function withTurkey(pad, seat, changes) {
  return { ...pad, turkeys: pad.turkeys.map((old, each) => (each === seat ? { ...old, ...changes } : old)) };
}

/** @param {Turkey} turkey @param {string} piece A feed, or "fat". */
export function countOf({ pile, fat }, piece) {
  return piece === "fat" ? fat : pile[FEEDS.indexOf(piece)];
}

/** For the turkey that is being counted. @param {Pad} pad @param {string} piece @param {1 | -1} step */
export function stepped(pad, piece, step) {
  const turkey = pad.turkeys[pad.seat];
  const count = Math.min(Math.max(countOf(turkey, piece) + step, 0), MAX_COUNT);
  const pile = turkey.pile.map((old, index) => (FEEDS[index] === piece ? count : old));
  return withTurkey(pad, pad.seat, piece === "fat" ? { fat: count } : { pile });
}

/** @param {Pad} pad @param {number} seat @returns {Pad} */
export function counting(pad, seat) {
  return { ...pad, page: "counts", seat };
}

/** Names never leave the device. @param {Pad} pad @param {Pad["options"]} options */
export function question(pad, options) {
  /** @type {Entered} */
  const entered = { turkeys: playing(pad).map(({ pile, fat }) => ({ pile, fat })), farmer: pad.farmer ?? 0 };
  return { game: "turkey", options, entered };
}

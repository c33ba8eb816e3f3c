// Who is saying what: the players' stickers and the bots' lines. Times are `performance.now` milliseconds.

/** @import { SeatView } from "../net/protocol" */
/** @import { Said } from "./speech.js" */
/** @import { Feeling } from "./lines.js" */
import { lineOf } from "./lines.js";

/**
 * @typedef {object} Chatter
 * @property {Array<{ seatId: number, said: Said, until: number }>} showing At most one for each seat.
 * @property {number} quietUntil No bot speaks before this, except to say that it has won.
 * @property {number} nextKey A new key makes a new element, so a repeated sticker pops again.
 */

/** @type {Chatter} */
export const SILENCE = { showing: [], quietUntil: -Infinity, nextKey: 1 };
export const STICKERS = ["clap", "laugh", "wow", "oops", "love", "think"];

const SHOWN_MS = 2500;
const QUIET_MS = 6000;

/** @param {Chatter} chatter @param {number} seatId @param {string} name @param {number} now @returns {Chatter} */
export function withSticker(chatter, seatId, name, now) {
  if (!STICKERS.includes(name)) return chatter;
  return showing(chatter, seatId, { key: chatter.nextKey, sticker: name }, now);
}

/**
 * @param {Chatter} chatter @param {SeatView} seat @param {Feeling} feeling
 * @param {number} count A whole number that every page knows and that changes from one occasion to the next.
 * @param {number} now @returns {Chatter}
 */
export function withReaction(chatter, seat, feeling, count, now) {
  if (seat.face !== "bot" || seat.stand_in) return chatter;
  if (now < chatter.quietUntil && feeling !== "won") return chatter;
  const line = lineOf(seat.name, feeling, count);
  if (line === null) return chatter;
  const interrupted = {
    ...chatter,
    showing: chatter.showing.filter(({ said }) => "sticker" in said),
    quietUntil: now + SHOWN_MS + QUIET_MS,
  };
  return showing(interrupted, seat.id, { key: chatter.nextKey, line }, now);
}

/** @param {Chatter} chatter @param {number} seatId @param {Said} said @param {number} now @returns {Chatter} */
function showing(chatter, seatId, said, now) {
  const others = chatter.showing.filter((shown) => shown.seatId !== seatId);
  return {
    ...chatter,
    showing: [...others, { seatId, said, until: now + SHOWN_MS }],
    nextKey: chatter.nextKey + 1,
  };
}

/** Without whatever has been shown long enough. @param {Chatter} chatter @param {number} now @returns {Chatter} */
export function faded(chatter, now) {
  if (now < wakeAt(chatter)) return chatter;
  return { ...chatter, showing: chatter.showing.filter(({ until }) => now < until) };
}

/** When something next fades, or Infinity. @param {Chatter} chatter */
export function wakeAt(chatter) {
  return Math.min(...chatter.showing.map(({ until }) => until));
}

/** @param {Chatter} chatter @param {SeatView[]} seats @returns {Array<Said | null>} */
export function saidBy(chatter, seats) {
  return seats.map(({ id }) => chatter.showing.find(({ seatId }) => seatId === id)?.said ?? null);
}

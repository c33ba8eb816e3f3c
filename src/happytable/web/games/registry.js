// The games, and what each must supply. A game's code and styles load only when it is played.

/** @import { Child } from "../kit/dom.js" */
/** @import { Send } from "../net/link.js" */
/** @import { Frame, HintInfo, Move, Play, RoomInfo, SeatInfo, Settings } from "../net/protocol" */
import { drawArtOnce } from "../kit/bitmaps.js";
import { loadStyle } from "../kit/dom.js";

/**
 * @typedef {object} Surround What a board may ask of the screen round it.
 * @property {Send} send
 * @property {(text: string, skip?: () => void) => void} status The one line; `skip` while a scene is acted out.
 * @property {(view: any) => void} finished
 *
 * @typedef {Pick<RoomInfo, "seats" | "paused" | "relaxed"> & { settings: Partial<Settings> }} Company
 *
 * @typedef {object} Board
 * @property {HTMLElement} element
 * @property {(company: Company, roundTrips: Array<number | null>) => void} seat
 * @property {(play: Play) => Promise<void>} show Resolves once it has been acted out.
 * @property {(move: Move | null) => void} point
 * @property {(hint: HintInfo) => void} [hint]
 * @property {() => void} close
 *
 * @typedef {object} GameKit
 * @property {(surround: Surround, company: Company) => Board} board
 * @property {(room: RoomInfo, change: ((settings: Partial<Settings>) => void) | null) => Child} settings
 * @property {boolean} raced Whether seats can have handicaps.
 * @property {(view: any, seat: number) => Child} working How a seat's score came about.
 * @property {(frame: Frame, seats: SeatInfo[]) => Child} faceUp
 * @property {(event: any, seats: SeatInfo[]) => string} tell
 * @property {(move: Move, seats: SeatInfo[]) => string} describe
 * @property {() => Child} rulesPicture
 */

/** By name: a picture in ../art, and the option that suits children. @type {Record<string, { picture: string, forChildren: string }>} */
export const GAMES = {
  turkey: { picture: "turkey", forChildren: "open_piles" },
  market: { picture: "basket", forChildren: "kids" },
};

/** @param {string} game @returns {Promise<GameKit>} */
export async function loadGame(game) {
  const [module] = await Promise.all([import(`./${game}/kit.js`), loadStyle(`games/${game}/style.css`)]);
  drawArtOnce();
  return module.kit;
}

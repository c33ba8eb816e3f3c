// How a seat is named and badged, the same in every game.

/** @import { SeatView } from "../net/protocol" */
import { h } from "./dom.js";
import { t } from "./i18n.js";
import { pref } from "./prefs.js";

/** @type {Array<SeatView["face"]>} */
export const FACES = ["cat", "dog", "rabbit", "bear", "panda", "pig", "frog", "fox", "tiger", "koala"];
/** @type {Array<NonNullable<SeatView["bot"]>>} */
export const LEVELS = ["easy", "normal", "expert", "random"];
const BOT_NAMES = ["Mochi", "Boba", "Taro", "Pudding", "Tofu"];

/** The level of bot that this browser asks for. */
export function chosenLevel() {
  return LEVELS.find((level) => level === pref("level")) ?? "normal";
}

/** A record keeps a bot's English name. @param {string} name */
export function shownName(name) {
  return BOT_NAMES.includes(name) ? t(`bot.${name}`) : name;
}

/** Isolated, so that a right-to-left name cannot reorder the sentence round it. @param {SeatView} seat */
export function nameOf(seat) {
  const name = seat.face === "bot" ? shownName(seat.name) : seat.name;
  return /[\u0590-\u08ff]/.test(name) ? `\u2068${name}\u2069` : name;
}

/** @param {SeatView} seat @param {number | null | undefined} roundTrip */
export function connectionOf(seat, roundTrip) {
  if (seat.stand_in) return t("seat.stand_in");
  if (seat.bot) return t(`level.${seat.bot}`);
  if (!seat.present) return t("seat.away");
  return typeof roundTrip === "number" ? t("seat.ms", { n: roundTrip }) : "";
}

/** @param {SeatView} seat */
export function faceOf(seat) {
  const which = seat.face === "bot" && BOT_NAMES.includes(seat.name) ? ` ${seat.name.toLowerCase()}` : "";
  const away = seat.present || seat.bot ? "" : " away";
  return h("i", { class: `art face ${seat.stand_in ? "bot" : seat.face}${which}${away}` });
}

/** Seats for a game that has no table: a lesson or a replay. @param {string[]} names @returns {SeatView[]} */
export function seatsFor(names) {
  return names.map((name, id) => ({
    id,
    name,
    face: BOT_NAMES.includes(name) ? "bot" : FACES[id],
    bot: null,
    stand_in: false,
    present: true,
    mine: false,
    host: false,
    shared: false,
    young: false,
  }));
}

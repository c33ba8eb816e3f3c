// How a seat is named and badged, the same in every game.

/** @import { SeatView } from "../net/protocol" */
import { h } from "./dom.js";
import { t } from "./i18n.js";
import { pref } from "./prefs.js";
import { art, icon } from "./widgets.js";

/** @type {Array<SeatView["face"]>} */
export const FACES = ["cat", "dog", "rabbit", "bear", "panda", "pig", "frog", "fox", "tiger", "koala"];
/** @type {Array<NonNullable<SeatView["bot"]>>} */
export const LEVELS = ["easy", "normal", "expert", "random"];
const BOT_NAMES = ["Mochi", "Boba", "Taro", "Pudding", "Tofu"];

/** @typedef {Pick<SeatView, "name" | "face">} Named */

/** The level of bot that this browser asks for, if any. */
export function chosenLevel() {
  return LEVELS.find((level) => level === pref("level")) ?? null;
}

/** Someone who gives no name is called after their face. @param {string} name */
export function faceNamed(name) {
  return FACES.find((face) => name === face[0].toUpperCase() + face.slice(1));
}

/** The names of bots and of faces are stored in English. @param {string} name */
export function shownName(name) {
  const face = faceNamed(name);
  return face ? t(`face.${face}`) : BOT_NAMES.includes(name) ? t(`bot.${name}`) : name;
}

/**
 * A typed name is isolated if it is right-to-left, lest it reorder the sentence round it, or if zhuyin might misread it.
 * @param {Named} seat
 */
export function nameOf(seat) {
  if (!seat.name) return t(`face.${seat.face}`);
  // A pupil who has given no name is called by their seat number.
  if (/^#\d+$/.test(seat.name)) return t("seat.number", { n: seat.name.slice(1) });
  const name = seat.face === "bot" || seat.face === faceNamed(seat.name) ? shownName(seat.name) : seat.name;
  const unreadable = pref("zhuyin") && /\p{Script=Han}/u.test(seat.name) && name !== t("lesson.you");
  return unreadable || /[\u0590-\u08ff]/.test(name) ? `\u2068${name}\u2069` : name;
}

/** Whoever made a move: the seat's player, or a bot for them. @param {SeatView} seat @param {{ automatic?: boolean }} event */
export function moverOf(seat, { automatic }) {
  return automatic ? t("seat.bot_of", { name: nameOf(seat) }) : nameOf(seat);
}

/** Why a person is not playing their own seat just now, or "". @param {SeatView} seat */
export function absenceOf(seat) {
  return seat.stand_in ? t("seat.stand_in") : seat.present ? "" : t("seat.away");
}

/** The mark of a seat whose link is bad. */
export function weakSignal() {
  return h(
    "span",
    { class: "weak-signal", role: "img", "aria-label": t("seat.weak_signal") },
    icon("signal"),
  );
}

/** @param {Named} seat */
function isKnownBot({ face, name }) {
  return face === "bot" && BOT_NAMES.includes(name);
}

/** A bot's temperament in a word or two, or "". @param {Named} seat */
export function temperOf(seat) {
  return isKnownBot(seat) ? t(`bot.${seat.name}.temper`) : "";
}

/** Their own face, wherever they are. @param {Named} seat */
export function portraitOf(seat, mark = "") {
  return art(
    ["face", seat.face, isKnownBot(seat) && seat.name.toLowerCase(), mark].filter(Boolean).join(" "),
  );
}

/** The face of whoever is playing the seat now. @param {SeatView} seat */
export function faceOf(seat) {
  if (seat.stand_in && seat.face !== "bot") return art("face bot");
  return portraitOf(seat, seat.present || seat.bot ? "" : "away");
}

/** Seats for a game that has no table: a lesson or a replay. @param {string[]} names @returns {SeatView[]} */
export function seatsFor(names) {
  const free = FACES.filter((face) => !names.some((name) => faceNamed(name) === face));
  return names.map((name, id) => ({
    id,
    name,
    face: BOT_NAMES.includes(name) ? "bot" : (faceNamed(name) ?? free[id]),
    bot: null,
    usual_level: false,
    own_bot: null,
    stand_in: false,
    present: true,
    lingering: false,
    mine: false,
    claimed: false,
    seen_elsewhere: false,
    mine_to_take_back: false,
    host: false,
    acting_host: false,
    shared: false,
    young: false,
    settings: {},
  }));
}

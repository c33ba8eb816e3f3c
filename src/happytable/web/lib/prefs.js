// What this browser remembers. Where storage is refused, it lasts as long as the page.

import { outdateParts } from "./dom.js";

const DEFAULTS = {
  token: "",
  name: "",
  face: "",
  language: "",
  theme: "auto",
  game: "",
  way: "",
  preset: "",
  /** Those chosen on Home, by game. @type {Record<string, any>} */
  houseRules: {},
  /** These belong to screens/house-rules/kept.js. @type {any[]} */
  keptRules: [],
  /** Of bots. With none, the table chooses. */
  level: "",
  /** The games that have the preset for children until one is chosen. @type {string[]} */
  forChildren: [],
  /** Once one switch for every game; `upgradePrefs` moves it. */
  kids: false,
  muted: false,
  /** From 0 to 100. */
  volume: 80,
  juice: false,
  /** Whether stickers and bots' lines are shown. */
  chatter: true,
  quick: false,
  /** "on" or "off". Until it is chosen, the voice speaks while a child is playing. */
  voice: "",
  zhuyin: false,
  /** The games whose lesson a child has finished here. @type {string[]} */
  learnt: [],
  /** The name and face of whoever last practised. */
  learner: {},
  /** @type {Array<{ code: string, game: string, screen: boolean, lastSeen?: string | null, again?: boolean, restored?: string[] }>} */
  tables: [],
  /** These two belong to remembered.js. @type {any[]} */
  people: [],
  lastTime: {},
  /** The teacher's. @type {any[]} */
  classes: [],
  /** A pupil's. @type {{ code?: string, until?: number }} */
  inClass: {},
  /** How far a pupil is with the item that is showing. @type {{ turn?: string, solved?: number, ms?: number, wrong?: number }} */
  rushItem: {},
};
/** @typedef {typeof DEFAULTS} Prefs */

/** @type {Partial<Prefs>} */
const unsaved = {};

/** @template {keyof Prefs} K @param {K} name @returns {Prefs[K] | null} */
function stored(name) {
  try {
    const value = unsaved[name] ?? JSON.parse(localStorage.getItem(`happytable.${name}`) ?? "null");
    return value?.constructor === DEFAULTS[name].constructor ? value : null;
  } catch {
    return null;
  }
}

/** @template {keyof Prefs} K @param {K} name @returns {Prefs[K]} */
export function pref(name) {
  return stored(name) ?? DEFAULTS[name];
}

/** Whether the player has ever chosen it. @param {keyof Prefs} name */
function isChosen(name) {
  return stored(name) !== null;
}

/** @template {keyof Prefs} K @param {K} name @param {Prefs[K]} value */
export function setPref(name, value) {
  try {
    localStorage.setItem(`happytable.${name}`, JSON.stringify(value));
  } catch {
    unsaved[name] = value;
  }
  applyPrefs();
}

/** Not the token or the classes' keys, which are secrets, nor what was last open here. */
const PORTABLE = /** @type {Array<keyof Prefs>} */ (Object.keys(DEFAULTS)).filter(
  (name) => !["token", "classes", "tables", "inClass", "rushItem"].includes(name),
);

/** The player's choices, to take to another browser. */
export function exportPrefs() {
  return Object.fromEntries(PORTABLE.filter(isChosen).map((name) => [name, pref(name)]));
}

/** What has been chosen in this browser stays as it is. @param {Record<string, any>} values */
export function importPrefs(values) {
  for (const name of PORTABLE) if (name in values && !isChosen(name)) setPref(name, values[name]);
}

/** @param {string} firstGame The one that Home shows until another is chosen. */
export function upgradePrefs(firstGame) {
  if (!pref("kids")) return;
  setPref("forChildren", [pref("game") || firstGame]);
  setPref("kids", false);
}

let [childAtTheTable, childSeatedHere] = [false, false];

/** By this device's own choice on Home. */
export function childChosen() {
  if (pref("preset")) return pref("preset") === "child";
  return pref("forChildren").some((game) => game === (pref("game") || game));
}

/** Whether words and pictures are to be gentle: a child plays on this device, or at the table that it shows. */
export function forAChild() {
  return childAtTheTable || childChosen();
}

/** Whether this is a child's own device. Only that one speaks unasked, or every phone in the room would. */
export function inAChildsHands() {
  return childSeatedHere || childChosen();
}

/** @param {boolean} present @param {boolean} [here] Whether their seat is on this device. */
export function noteChildAtTheTable(present, here = present) {
  childSeatedHere = here;
  if (present === childAtTheTable) return;
  childAtTheTable = present;
  applyPrefs();
}

export function showsJuice() {
  return pref("juice") || forAChild();
}

const DARK = "(prefers-color-scheme: dark)";

export function followPrefs() {
  matchMedia(DARK).addEventListener("change", applyPrefs);
  applyPrefs();
}

function applyPrefs() {
  outdateParts();
  const { classList } = document.documentElement;
  classList.toggle(
    "dark",
    pref("theme") === "dark" || (pref("theme") === "auto" && matchMedia(DARK).matches),
  );
  classList.toggle("juice", showsJuice());
  classList.toggle("gentle", forAChild());
}

/** `crypto.randomUUID` is missing on plain http; this is not. @param {number} bytes */
export function randomId(bytes) {
  return Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (n) =>
    n.toString(16).padStart(2, "0"),
  ).join("");
}

/** @param {string} text */
export function isToken(text) {
  return /^[0-9a-f]{32}$/.test(text);
}

/** The secret that this browser's seats belong to. */
export function token() {
  if (!isToken(pref("token"))) setPref("token", randomId(16));
  return pref("token");
}

// What this browser remembers. Where storage is refused, it lasts as long as the page.

import { outdateParts } from "./dom.js";

const DEFAULTS = {
  token: "",
  name: "",
  face: "",
  language: "",
  theme: "auto",
  game: "",
  level: "normal",
  kids: false,
  muted: false,
  juice: false,
  quick: false,
  /** @type {Array<{ code: string, game: string, screen: boolean }>} */
  tables: [],
};
/** @typedef {typeof DEFAULTS} Prefs */

/** @type {Partial<Prefs>} */
const unsaved = {};

/** @template {keyof Prefs} K @param {K} name @returns {Prefs[K]} */
export function pref(name) {
  try {
    const stored = unsaved[name] ?? JSON.parse(localStorage.getItem(`happytable.${name}`) ?? "null");
    return stored?.constructor === DEFAULTS[name].constructor ? stored : DEFAULTS[name];
  } catch {
    return DEFAULTS[name];
  }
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
  classList.toggle("juice", pref("juice"));
}

/** `crypto.randomUUID` is missing on plain http; this is not. @param {number} bytes */
export function randomId(bytes) {
  return Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (n) =>
    n.toString(16).padStart(2, "0"),
  ).join("");
}

/** The secret that this browser's seats belong to. */
export function token() {
  if (!/^[0-9a-f]{32}$/.test(pref("token"))) setPref("token", randomId(16));
  return pref("token");
}

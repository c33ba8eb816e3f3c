// Keeps the pad in the browser. Where storage is refused, it lasts as long as the page.

/** @import { Pad } from "./state.js" */
import { blank, hasFarmer, MAX_COUNT, PAGES, PLAYERS } from "./state.js";

export const KEY = "happytable.pad.turkey";
/** @type {Pad | null} */
let unsaved = null;

/** @param {Pad} pad */
export function keepPad(pad) {
  try {
    localStorage.setItem(KEY, JSON.stringify(pad));
    unsaved = null;
  } catch {
    unsaved = pad;
  }
}

export function keptPad() {
  try {
    return unsaved ?? mended(JSON.parse(localStorage.getItem(KEY) ?? "{}"));
  } catch {
    return blank();
  }
}

/** @param {any} value @param {number} [most] @returns {value is number} */
function isCount(value, most = MAX_COUNT) {
  return Number.isInteger(value) && value >= 0 && value <= most;
}

/** Only its shape: the engine knows its range. @param {unknown} value */
function isOption(value) {
  return value === true || value === "heaviest" || [value].flat().every((each) => isCount(each));
}

/** Whatever makes sense is kept, and the rest is blank. @param {any} stored @returns {Pad} */
function mended(stored) {
  const empty = blank();
  const turkeys = empty.turkeys.map(({ pile }, seat) => {
    const old = stored.turkeys?.[seat];
    return {
      name: typeof old?.name === "string" ? old.name : "",
      pile: pile.map((_, index) => (isCount(old?.pile?.[index]) ? old.pile[index] : 0)),
      fat: isCount(old?.fat) ? old.fat : 0,
    };
  });
  const players = PLAYERS.includes(stored.players) ? stored.players : empty.players;
  const options = Object.entries(stored.options ?? {}).filter(([, value]) => isOption(value));
  const pad = {
    ...empty,
    turkeys,
    players,
    farmer: isCount(stored.farmer, turkeys.length - 1) ? stored.farmer : null,
    options: Object.fromEntries(options),
    seat: isCount(stored.seat, players - 1) ? stored.seat : 0,
    counted: stored.counted === true,
  };
  return hasFarmer(pad) && PAGES.includes(stored.page) ? { ...pad, page: stored.page } : pad;
}

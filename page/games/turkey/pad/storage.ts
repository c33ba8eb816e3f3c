// Keeps the pad in the browser. Where storage is refused, it lasts as long as the page.

import { includeInBackups } from "../../../lib/backup-preferences";
import { t } from "../../../lib/i18n";
import { distinctColours } from "../../../lib/people";
import { equal } from "../../../lib/values";
import { MAX_COUNT } from "../protocol";
import type { Pad } from "./state";
import { blank, hasFarmer, PAGES, PLAYERS } from "./state";

export const STORAGE_KEY = "happytable.pad.turkey";
let unsaved: Pad | null = null;

export function savePad(pad: Pad) {
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(pad));
    unsaved = null;
  } catch {
    unsaved = pad;
  }
}

export function savedPad() {
  try {
    return unsaved ?? mended(JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "{}"));
  } catch {
    return blank();
  }
}

/** There is one pad, so a backup's takes its place only if no name, colour or count on it would be lost. */
function restorePad(saved: any) {
  const [ours, theirs, empty] = [savedPad(), mended(saved ?? {}), blank()];
  if (equal(theirs, empty) || equal(theirs, ours)) return "";
  const spare = ours.turkeys.every(
    ({ name, ...counts }, seat) =>
      [empty, theirs].some(({ turkeys }) => equal({ ...turkeys[seat], ...counts }, turkeys[seat])) &&
      ["", theirs.turkeys[seat].name].includes(name),
  );
  if (spare) savePad(theirs);
  return t(spare ? "turkey.pad.restored" : "turkey.pad.not_restored");
}

includeInBackups("turkeyPad", { save: savedPad, merge: restorePad });

function isCount(value: any, most = MAX_COUNT): value is number {
  return Number.isInteger(value) && value >= 0 && value <= most;
}

/** Only its shape: the engine knows its range. */
function isOption(value: unknown) {
  return value === true || value === "heaviest" || [value].flat().every((each) => isCount(each));
}

/** Whatever makes sense is kept, and the rest is blank. */
function mended(stored: any): Pad {
  const empty = blank();
  const colours = distinctColours(empty.turkeys.map((_, seat) => stored.turkeys?.[seat]?.colour));
  const turkeys = empty.turkeys.map(({ pile }, seat) => {
    const old = stored.turkeys?.[seat];
    return {
      name: typeof old?.name === "string" ? old.name : "",
      colour: colours[seat],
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

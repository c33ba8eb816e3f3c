// What one screen asks of the next, where an address cannot carry it.

/** @import { Options } from "../games/index.js" */
/** @import { LastTime } from "../lib/remembered.js" */
import { toast } from "../lib/messages.js";
import { go, tableQuery } from "../lib/navigation.js";
import { token } from "../lib/prefs.js";
import { api } from "../net/api.js";
import { pocket } from "../net/edition.js";

/** @typedef {"solo" | "phones" | "shared" | "screen"} Way */

/** @type {Way[]} */
export const WAYS = pocket ? ["solo", "shared"] : ["solo", "shared", "phones", "screen"];

/** @type {{ way: Way | null, lastTime: LastTime | null, houseRules: Options, record: File | null }} */
export const errands = { way: null, lastTime: null, houseRules: {}, record: null };
let opening = false;

/** @param {string} game @param {Way} way @param {LastTime | null} lastTime @param {Options} houseRules */
export function newTable(game, way, lastTime = null, houseRules = {}) {
  return openNewTable({ game }, { way, lastTime, houseRules });
}

/** @param {{ game: string, retry?: object }} asked @param {Partial<typeof errands>} errand */
export async function openNewTable(asked, errand) {
  if (opening) return;
  opening = true;
  try {
    const table = await api("tables", { token: token(), ...asked }).catch((error) => toast(error.message));
    if (!table) return;
    Object.assign(errands, errand);
    await go(tableQuery(table.code, errand.way === "screen"));
  } finally {
    opening = false;
  }
}

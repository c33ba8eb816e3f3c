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
export async function newTable(game, way, lastTime = null, houseRules = {}) {
  if (opening) return;
  opening = true;
  try {
    const { code } = await api("tables", { token: token(), game });
    Object.assign(errands, { way, lastTime, houseRules });
    go(tableQuery(code, way === "screen"));
  } catch (error) {
    toast(/** @type {Error} */ (error).message);
  }
  opening = false;
}

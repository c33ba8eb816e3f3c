// What one screen asks of the next, where an address cannot carry it.

/** @import { LastTime } from "../lib/remembered.js" */
import { toast } from "../lib/messages.js";
import { go, tableQuery } from "../lib/navigation.js";
import { token } from "../lib/prefs.js";
import { api } from "../net/api.js";

/** @typedef {"solo" | "phones" | "shared" | "screen"} Way */

/** @type {{ way: Way | null, lastTime: LastTime | null, record: File | null }} */
export const errands = { way: null, lastTime: null, record: null };
let opening = false;

/** @param {string} game @param {Way} way @param {LastTime | null} lastTime */
export async function newTable(game, way, lastTime = null) {
  if (opening) return;
  opening = true;
  try {
    const { code } = await api("tables", { token: token(), game });
    Object.assign(errands, { way, lastTime });
    go(tableQuery(code, way === "screen"));
  } catch (error) {
    toast(/** @type {Error} */ (error).message);
  }
  opening = false;
}

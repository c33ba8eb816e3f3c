// What one screen asks of the next, where an address cannot carry it.

import { toast } from "../lib/messages.js";
import { go, tableQuery } from "../lib/navigation.js";
import { token } from "../lib/prefs.js";
import { api } from "../net/api.js";

/** @typedef {"solo" | "phones" | "shared" | "screen"} Way */

/** @type {{ way: Way | null, record: File | null }} */
export const errands = { way: null, record: null };
let opening = false;

/** @param {string} game @param {Way} way */
export async function newTable(game, way) {
  if (opening) return;
  opening = true;
  try {
    const { code } = await api("tables", { token: token(), game });
    errands.way = way;
    go(tableQuery(code, way === "screen"));
  } catch (error) {
    toast(/** @type {Error} */ (error).message);
  }
  opening = false;
}

// What one screen asks of the next, where an address cannot carry it.

/** @import { Options } from "../games/index.js" */
/** @import { LastTime } from "../lib/remembered.js" */
import { toast } from "../lib/messages.js";
import { go, navigations, tableQuery } from "../lib/navigation.js";
import { token } from "../lib/prefs.js";
import { api } from "../net/api.js";
import { pocket } from "../net/edition.js";

/** @typedef {"solo" | "phones" | "shared" | "screen"} Way */

/** @type {Way[]} */
export const WAYS = pocket ? ["solo", "shared"] : ["solo", "shared", "phones", "screen"];

/** @type {{ way: Way | null, lastTime: LastTime | null, houseRules: Options, record: File | null }} */
export const errands = { way: null, lastTime: null, houseRules: {}, record: null };
let openingAt = -1;

/** @param {string} game @param {Way} way @param {LastTime | null} lastTime @param {Options} houseRules */
export function newTable(game, way, lastTime = null, houseRules = {}) {
  return openNewTable({ game }, { way, lastTime, houseRules });
}

/** @param {{ game: string, retry?: object }} asked @param {Partial<typeof errands>} errand */
export async function openNewTable(asked, errand) {
  if (openingAt === navigations) return;
  const askedAt = navigations;
  openingAt = askedAt;
  try {
    const { code } = await api("new_table", { token: token(), ...asked });
    if (askedAt !== navigations) return;
    Object.assign(errands, errand);
    go(tableQuery(code, errand.way === "screen"));
    openingAt = navigations;
  } catch (error) {
    if (askedAt !== navigations) return;
    openingAt = -1;
    toast(/** @type {Error} */ (error).message);
  }
}

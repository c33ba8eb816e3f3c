// The sets of house rules that this browser has named and kept.

/** @import { Options } from "../../games/index.js" */
import { pref, setPref } from "../../lib/prefs.js";

/** @typedef {{ game: string, name: string, options: Options }} Kept */

export const MAX_NAME_LENGTH = 30;

/** On one line, with nothing unseen in it. @param {string} name */
export function tidySetName(name) {
  const visible = name.replace(/[\s\p{Cc}]+/gu, " ").replace(/(?!\u200d)[\p{Cf}\p{Cs}]/gu, "");
  return [...visible.trim()].slice(0, MAX_NAME_LENGTH).join("");
}

/** Storage may have come from a backup, and so hold anything. @param {string} game @returns {Kept[]} */
export function keptFor(game) {
  return pref("keptRules").filter(
    (each) => each?.game === game && typeof each.name === "string" && each.options?.constructor === Object,
  );
}

/** @param {Kept} set */
function allBut({ game, name }) {
  return pref("keptRules").filter((each) => each?.game !== game || each.name !== name);
}

/** It replaces any of the same name. @param {Kept} set */
export function keep(set) {
  setPref("keptRules", [...allBut(set), set]);
}

/** @param {Kept} set */
export function forget(set) {
  setPref("keptRules", allBut(set));
}

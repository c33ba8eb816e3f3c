// The sets of house rules that this browser has named and saved.

import { pref, setPref } from "../../lib/prefs";
import type { Options } from "./index";

export type SavedSet = { game: string; name: string; options: Options };

export const MAX_SET_NAME_LENGTH = 30;

/** On one line, with nothing unseen in it. */
export function tidySetName(name: string) {
  const visible = name.replace(/[\s\p{Cc}]+/gu, " ").replace(/(?!\u200d)[\p{Cf}\p{Cs}]/gu, "");
  return [...visible.trim()].slice(0, MAX_SET_NAME_LENGTH).join("");
}

/** Storage may have come from a backup, and so hold anything. */
export function savedSets(game: string): SavedSet[] {
  return pref("keptRules").filter(
    (each) => each?.game === game && typeof each.name === "string" && each.options?.constructor === Object,
  );
}

function allBut({ game, name }: SavedSet) {
  return pref("keptRules").filter((each) => each?.game !== game || each.name !== name);
}

/** It replaces any of the same name. */
export function saveSet(set: SavedSet) {
  setPref("keptRules", [...allBut(set), set]);
}

export function forgetSet(set: SavedSet) {
  setPref("keptRules", allBut(set));
}

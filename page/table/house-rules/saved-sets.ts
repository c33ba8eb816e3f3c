// The sets of house rules that this browser has named and saved.

import { includeInBackups } from "../../lib/backup-preferences";
import { t } from "../../lib/i18n";
import { pref, setPref } from "../../lib/prefs";
import { equal } from "../../lib/values";
import type { Options } from "./index";

export type SavedSet = { game: string; name: string; options: Options };

export const MAX_SET_NAME_LENGTH = 30;

/** On one line, with nothing unseen in it. */
export function tidySetName(name: string) {
  const visible = name.replace(/[\s\p{Cc}]+/gu, " ").replace(/(?!\u200d)[\p{Cf}\p{Cs}]/gu, "");
  return [...visible.trim()].slice(0, MAX_SET_NAME_LENGTH).join("");
}

/** Storage may have come from a backup, and so hold anything. */
function isSet(value: any): value is SavedSet {
  return (
    typeof value?.game === "string" && typeof value.name === "string" && value.options?.constructor === Object
  );
}

export function savedSets(game: string): SavedSet[] {
  return pref("keptRules").filter((each) => isSet(each) && each.game === game);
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

/** Where other rules have its name, a number is added to it. Returns whether it is new here. */
function addSet({ game, name: given, options }: SavedSet) {
  const [sets, plain] = [savedSets(game), tidySetName(given)];
  for (let number = 1; ; number++) {
    const suffix = number > 1 ? ` ${number}` : "";
    const name = [...plain].slice(0, MAX_SET_NAME_LENGTH - suffix.length).join("") + suffix;
    const there = sets.find((each) => each.name === name);
    if (!there) saveSet({ game, name, options });
    if (!there || equal(there.options, options)) return !there;
  }
}

includeInBackups("keptRules", {
  save: () => pref("keptRules"),
  merge(saved) {
    const count = (Array.isArray(saved) ? saved : []).filter(isSet).filter(addSet).length;
    return count ? t("house.restored", { count }) : "";
  },
});

// The part of a backup that is neither tables nor games: choices, people, progress and what else the page keeps.

import { loadHistory, storedForm } from "./history-storage";
import { exportPrefs, importPrefs } from "./prefs";
import { restoreHistory } from "./progress-file";

/** `merge` is given whatever the file holds, and returns what to tell the player, or "". */
type Part = { save(): unknown; merge(saved: any): string };

const parts = new Map<string, Part>();

/** For something that a game or a screen keeps. */
export function includeInBackups(name: string, part: Part) {
  parts.set(name, part);
}

export function savePreferences() {
  const others = [...parts].map(([name, part]) => [name, part.save()]);
  return { ...exportPrefs(), ...storedForm(loadHistory()), ...Object.fromEntries(others) };
}

/** `people` are those who are new here or have more runs, and `others` is the news of the other parts. */
export function restorePreferences(saved: Record<string, any>) {
  const { people, ...outcome } = restoreHistory(saved);
  const others = [...parts].map(([name, part]) => part.merge(saved[name])).filter(Boolean);
  importPrefs(saved);
  return {
    ...outcome,
    people: people.filter(({ isNew, added }) => isNew || added),
    others,
  };
}

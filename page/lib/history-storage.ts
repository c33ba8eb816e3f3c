// This browser's history, in its storage. Where that is refused, it lasts as long as the page.

import { type History, type Person, readHistory, tidy, withCompany } from "./history";
import { HISTORY_PREFS, isSaved, type Prefs, pref, randomId, setPref } from "./prefs";
import { redraw } from "./store";
import { equal } from "./values";

/** "deleted" and "restored" are what the player has asked for, and "merged" is the server's news. */
export type Cause = "changed" | "deleted" | "restored" | "merged";
type Listener = (before: History, after: History, cause: Cause) => void;

const PROGRESS_KEY = "happytable.progress";

let unsavedProgress: unknown[] | null = null;
let parsed = { text: "[]", progress: [] as unknown[] };
let listener: Listener = () => {};

/** Read afresh each time, since another tab may have changed it. */
export function loadHistory() {
  const prefs = Object.fromEntries(HISTORY_PREFS.map((name) => [name, pref(name)]));
  if (!pref("salt")) setPref("salt", randomId(8));
  return readHistory({ ...prefs, progress: [...storedProgress(), ...(unsavedProgress ?? [])] }, pref("salt"));
}

function storedProgress() {
  try {
    const text = localStorage.getItem(PROGRESS_KEY) ?? "[]";
    if (text !== parsed.text) parsed = { text, progress: [...JSON.parse(text)] };
    return parsed.progress;
  } catch {
    return [];
  }
}

/** As `readHistory` reads it, less the name and face of someone who is not remembered. */
export function storedForm({ people, usual, learner, lastTime }: History) {
  const mention = (id: string | null) => {
    const person = people.find((each) => each.id === id);
    return person ? { id, name: person.name, face: person.face } : {};
  };
  const { name = "", face = "" } = mention(usual);
  return {
    people: people.map(({ runs, ...person }) => person),
    progress: people.filter(({ runs }) => runs.length).map(progressOf),
    learner: mention(learner),
    lastTime: lastTime ? withCompany(lastTime, mention) : {},
    ...(usual !== "" && { usual: usual ?? "", name, face }),
  };
}

export function progressOf({ id, name, face, runs }: Person) {
  return { id, name, face, runs };
}

/** Returns whether the browser saved it. */
export function changeHistory(change: (history: History) => History, cause: Cause = "changed") {
  const before = loadHistory();
  const after = tidy(change(before));
  if (equal(before, after)) return isHistorySaved();
  const { progress, ...prefs } = storedForm(after);
  if (unsavedProgress || !equal(progress, storedForm(before).progress)) storeProgress(progress);
  for (const [name, value] of Object.entries(prefs) as Array<[keyof Prefs, any]>)
    if (!equal(value, pref(name)) || !isSaved(name)) setPref(name, value);
  listener(before, loadHistory(), cause);
  // Views read it as they do the preferences.
  redraw();
  return isHistorySaved();
}

function storeProgress(progress: unknown[]) {
  try {
    if (progress.length) localStorage.setItem(PROGRESS_KEY, JSON.stringify(progress));
    else localStorage.removeItem(PROGRESS_KEY);
    unsavedProgress = null;
  } catch {
    unsavedProgress = progress;
  }
}

export function isHistorySaved() {
  return !unsavedProgress && HISTORY_PREFS.every(isSaved);
}

/** For the changes that this tab makes. */
export function onHistoryChange(changed: Listener) {
  listener = changed;
}

// What each person has done in practice. It stays in this browser.
// What is stored must open in every later release: add fields, but change none.

import { randomId } from "./prefs";
import type { Identity } from "./remembered";
import { identityOf, isIdentity, samePerson } from "./remembered";
import { redraw } from "./store";

/** One basket or one puzzle: its kind, how long it took, how many answers were wrong, and whether the hand helped. */
export type Item = [kind: string, ms: number, wrong: number, helped: 0 | 1];

export type NewRun = {
  game: string;
  kind: string;
  number: number;
  seed: string;
  /** Runs of one seed are matched in difficulty, whatever their forms. */
  form: number;
  daily: boolean;
  /** Stars, or for a rush the baskets done. */
  score: number;
  items: Item[];
};

/** `at` is in seconds since 1970, and `day` is the player's own date. */
export type Run = NewRun & { id: string; at: number; day: string };

/** Their runs are in order, the oldest first. */
export type Learner = Identity & { runs: Run[] };

const KEY = "happytable.progress";
/** On one device. They take about a third of what a browser lets a site store. */
const MAX_RUNS = 2000;
/** Of each exercise, so that no star and no best score is ever dropped. */
const BEST_RUNS_KEPT = 5;
const MAX_ITEMS = 400;

/** Where storage is refused, progress lasts as long as the page. */
let unsaved: Learner[] | null = null;

/** As YYYY-MM-DD, where the player is. */
export function today(now = new Date()) {
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((n) => `${n}`.padStart(2, "0")).join("-");
}

const isCount = (value: unknown) =>
  Number.isSafeInteger(value) && Number(value) >= 0 && Number(value) < 2 ** 36;
const isWord = (value: unknown) => typeof value === "string" && /^[\w-]{0,64}$/.test(value);

export function isRun(run: any): run is Run {
  return (
    [run?.id, run?.game, run?.kind, run?.seed].every(isWord) &&
    [run.at, run.number, run.form, run.score].every(isCount) &&
    typeof run.daily === "boolean" &&
    typeof run.day === "string" &&
    /^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/.test(run.day) &&
    Array.isArray(run.items) &&
    run.items.length <= MAX_ITEMS &&
    run.items.every(
      (item: any) => Array.isArray(item) && isWord(item[0]) && [item[1], item[2], item[3]].every(isCount),
    )
  );
}

/** Read afresh each time, since another tab may have added to it. */
export function learners() {
  const all = storedLearners();
  for (const each of unsaved ?? []) addTo(all, each);
  return all;
}

function storedLearners(): Learner[] {
  try {
    const stored: Learner[] = JSON.parse(localStorage.getItem(KEY) ?? "[]");
    return stored
      .filter((each) => isIdentity(each) && Array.isArray(each.runs))
      .map((each) => ({ ...each, runs: each.runs.filter(isRun) }));
  } catch {
    return [];
  }
}

/** Returns whether the browser saved it. */
function store(all: Learner[]) {
  const remaining = trimmed(all).filter(({ runs }) => runs.length);
  try {
    if (remaining.length) localStorage.setItem(KEY, JSON.stringify(remaining));
    else localStorage.removeItem(KEY);
    unsaved = null;
  } catch {
    unsaved = remaining;
  }
  // Views read it as they do the preferences.
  redraw();
  return !unsaved;
}

function trimmed(all: Learner[]) {
  const surplus = all.reduce((sum, { runs }) => sum + runs.length, -MAX_RUNS);
  if (surplus <= 0) return all;
  const spare = all.flatMap(({ runs }) => {
    const seen = new Map<string, number>();
    return [...runs]
      .sort((one, other) => other.score - one.score)
      .filter(({ game, kind, number }) => {
        const exercise = `${game} ${kind} ${number}`;
        seen.set(exercise, (seen.get(exercise) ?? 0) + 1);
        return Number(seen.get(exercise)) > BEST_RUNS_KEPT;
      });
  });
  const dropped = new Set(spare.sort((one, other) => one.at - other.at).slice(0, surplus));
  return all.map((each) => ({ ...each, runs: each.runs.filter((run) => !dropped.has(run)) }));
}

export function runsOf(person: Identity) {
  return learners().find((each) => samePerson(each, person))?.runs ?? [];
}

/** A run that is already there is left out. Returns how many were new. */
function addTo(all: Learner[], more: Learner) {
  let learner = all.find((each) => samePerson(each, more));
  if (!learner) {
    learner = { ...identityOf(more), runs: [] };
    all.push(learner);
  }
  const ids = new Set(learner.runs.map(({ id }) => id));
  const added = more.runs.filter(({ id }) => !ids.has(id) && ids.add(id));
  learner.runs = [...learner.runs, ...added].sort((one, other) => one.at - other.at);
  return added.length;
}

export function mergeProgress(more: Learner[]) {
  const all = learners();
  const added = more.reduce((sum, each) => sum + addTo(all, each), 0);
  return { added, saved: store(all) };
}

/** Returns whether the browser saved it. */
export function keepRun(person: Identity, run: NewRun) {
  const items = run.items
    .slice(0, MAX_ITEMS)
    .map(([kind, ms, ...rest]) => [kind, Math.max(Math.round(ms), 0), ...rest] as Item);
  const stamp = { id: randomId(6), at: Math.floor(Date.now() / 1000), day: today() };
  return mergeProgress([{ ...person, runs: [{ ...run, items, ...stamp }] }]).saved;
}

/** For someone who takes another name or face. */
export function moveProgress(from: Identity, to: Identity) {
  const all = learners().filter((each) => !samePerson(each, from));
  addTo(all, { ...to, runs: runsOf(from) });
  store(all);
}

export function eraseProgress(person: Identity) {
  store(learners().filter((each) => !samePerson(each, person)));
}

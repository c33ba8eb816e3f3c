// One go at an exercise, or one game. What is stored must open in every later release: add fields, but change none.

import type { Report } from "./protocol";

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
  /** Only a run whose kind is "game" has one. */
  report?: Report;
};

/** `at` is in seconds since 1970, and `day` is the player's own date. */
export type Run = NewRun & { id: string; at: number; day: string };

/** On one device. They take about a third of what a browser lets a site store. */
const MAX_RUNS = 2000;
/** Of each exercise, and of the games of each rank, so that no star, rank or best score is ever dropped. */
const BEST_RUNS_KEPT = 5;
export const MAX_ITEMS = 400;

const isCount = (value: unknown) =>
  Number.isSafeInteger(value) && Number(value) >= 0 && Number(value) < 2 ** 36;

export function isWord(value: unknown): value is string {
  return typeof value === "string" && /^[\w-]{0,64}$/.test(value);
}

function isReport(report: any): report is Report {
  return (
    [report?.players, report?.score, report?.winners, report?.rivals, report?.rank].every(isCount) &&
    report.players > 0 &&
    typeof report.young === "boolean" &&
    (report.reaction_ms === null || isCount(report.reaction_ms)) &&
    [null, "stand_in", "retry", "house_rules"].includes(report.uncounted) &&
    isCount(report.skill?.games) &&
    Number.isFinite(report.skill.strength)
  );
}

export function isRun(run: any): run is Run {
  return (
    [run?.id, run?.game, run?.kind, run?.seed].every(isWord) &&
    [run.at, run.number, run.form, run.score].every(isCount) &&
    typeof run.daily === "boolean" &&
    (run.report === undefined || isReport(run.report)) &&
    typeof run.day === "string" &&
    /^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/.test(run.day) &&
    Array.isArray(run.items) &&
    run.items.length <= MAX_ITEMS &&
    run.items.every(
      (item: any) => Array.isArray(item) && isWord(item[0]) && [item[1], item[2], item[3]].every(isCount),
    )
  );
}

/** Without whatever else a file may hold. */
function tidied({ id, at, day, game, kind, number, seed, form, daily, score, items, report }: Run): Run {
  const plain = items.map(([kind, ms, wrong, helped]) => [kind, ms, wrong, helped ? 1 : 0]) as Item[];
  return {
    id,
    at,
    day,
    game,
    kind,
    number,
    seed,
    form,
    daily,
    score,
    items: plain,
    ...(report && { report: tidiedReport(report) }),
  };
}

function tidiedReport({
  players,
  score,
  winners,
  rivals,
  young,
  reaction_ms,
  uncounted,
  rank,
  skill,
}: Report) {
  const { strength, games } = skill;
  return { players, score, winners, rivals, young, reaction_ms, uncounted, rank, skill: { strength, games } };
}

/** Views ask for the same stored list at each drawing. */
const checked = new WeakMap<unknown[], Run[]>();

/** Those of a stored list that are whole, the oldest first. */
export function soundRuns(stored: unknown[]) {
  const runs = checked.get(stored) ?? withRuns([], stored.filter(isRun).map(tidied));
  checked.set(stored, runs);
  return runs;
}

/** The oldest first. A run that is already there is left out. */
export function withRuns(runs: Run[], more: Run[]) {
  const ids = new Set(runs.map(({ id }) => id));
  const added = more.filter(({ id }) => !ids.has(id) && ids.add(id));
  return added.length ? [...runs, ...added].sort((one, other) => one.at - other.at) : runs;
}

/** The oldest runs for which a device has no room. */
export function surplusRuns(people: Array<{ runs: Run[] }>) {
  const surplus = people.reduce((sum, { runs }) => sum + runs.length, -MAX_RUNS);
  if (surplus <= 0) return new Set<Run>();
  const spare = people.flatMap(({ runs }) => {
    const seen = new Map<string, number>();
    return [...runs]
      .sort((one, other) => other.score - one.score)
      .filter(({ game, kind, number, report }) => {
        const exercise = `${game} ${kind} ${number} ${report?.rank} ${report?.uncounted}`;
        seen.set(exercise, (seen.get(exercise) ?? 0) + 1);
        return Number(seen.get(exercise)) > BEST_RUNS_KEPT;
      });
  });
  return new Set(spare.sort((one, other) => one.at - other.at).slice(0, surplus));
}

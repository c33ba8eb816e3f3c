// What a person's runs add up to. A run is one puzzle, and its score is 1 if it was solved at the first try.

import { seconds, t } from "../../../lib/i18n";
import type { Exercise } from "../../../lib/navigation";
import { today } from "../../../lib/progress";
import type { Run } from "../../../lib/runs";

export const KIND = "puzzle";
export const MAX_STARS = 5;

function atGrade(runs: Run[], grade: number) {
  return runs.filter(({ number, daily }) => number === grade && !daily);
}

export function starsAt(runs: Run[], grade: number) {
  return Math.min(atGrade(runs, grade).filter(({ score }) => score > 0).length, MAX_STARS);
}

export function stars(runs: Run[]) {
  const grades = new Set(runs.map(({ number }) => number).filter(Boolean));
  return [...grades].reduce((sum, grade) => sum + starsAt(runs, grade), 0);
}

export function dailyRun(runs: Run[], day = today()) {
  return runs.find(({ daily, seed }) => daily && seed === day);
}

/** It follows from the last run, so a reload brings back a puzzle that has not been answered. */
export function seedFor(runs: Run[], { number, daily }: Exercise) {
  return daily ? today() : (atGrade(runs, number).at(-1)?.id ?? "first");
}

export function bests(runs: Run[]): Array<[string, string]> {
  const solved = runs.filter(({ score }) => score > 0);
  const quickest = Math.min(...solved.flatMap(({ items }) => items.map(([, ms]) => ms)));
  return [
    [t("turkey.practice.best.first_try"), `${solved.length}`],
    [t("turkey.practice.best.dailies"), `${runs.filter(({ daily }) => daily).length}`],
    [t("turkey.practice.best.quickest"), quickest < Infinity ? seconds(quickest) : "–"],
  ];
}

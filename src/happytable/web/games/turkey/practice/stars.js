// What a person's runs add up to. A run is one puzzle, and its score is 1 if it was solved at the first try.

/** @import { Run } from "../../../lib/progress.js" */
/** @import { Exercise } from "../../index.js" */
import { seconds, t } from "../../../lib/i18n.js";
import { today } from "../../../lib/progress.js";

export const KIND = "puzzle";
export const MAX_STARS = 5;

/** @param {Run[]} runs @param {number} grade */
function atGrade(runs, grade) {
  return runs.filter(({ number, daily }) => number === grade && !daily);
}

/** @param {Run[]} runs @param {number} grade */
export function starsAt(runs, grade) {
  return Math.min(atGrade(runs, grade).filter(({ score }) => score > 0).length, MAX_STARS);
}

/** @param {Run[]} runs */
export function stars(runs) {
  const grades = new Set(runs.map(({ number }) => number).filter(Boolean));
  return [...grades].reduce((sum, grade) => sum + starsAt(runs, grade), 0);
}

/** @param {Run[]} runs */
export function dailyRun(runs, day = today()) {
  return runs.find(({ daily, seed }) => daily && seed === day);
}

/** It follows from the last run, so a reload brings back a puzzle that has not been answered. @param {Run[]} runs @param {Exercise} exercise */
export function seedFor(runs, { number, daily }) {
  return daily ? today() : (atGrade(runs, number).at(-1)?.id ?? "first");
}

/** @param {Run[]} runs @returns {Array<[string, string]>} */
export function bests(runs) {
  const solved = runs.filter(({ score }) => score > 0);
  const quickest = Math.min(...solved.flatMap(({ items }) => items.map(([, ms]) => ms)));
  return [
    [t("turkey.practice.best.first_try"), `${solved.length}`],
    [t("turkey.practice.best.dailies"), `${runs.filter(({ daily }) => daily).length}`],
    [t("turkey.practice.best.quickest"), quickest < Infinity ? seconds(quickest) : "–"],
  ];
}

// Basket Rush and its ladder, as the practice screen knows them.

import { figuresOf } from "../../../lib/figures";
import { seconds, t } from "../../../lib/i18n";
import type { Practice } from "../../../table/game";
import type { Ladder } from "../protocol";
import { classRush } from "./class-rush";
import { bestOf, menu, rushesOf, starsByLevel } from "./menu";
import { kindName } from "./pages";
import { runScreen } from "./run";

/** A usual time from fewer baskets could be luck. */
const MIN_TIMED = 5;

export const practice: Practice<Ladder> = {
  menu,
  exercise: runScreen,
  classRush,
  kindName,
  stars: (runs) => [...starsByLevel(runs).values()].reduce((sum, stars) => sum + stars, 0),

  bests(runs) {
    const rushes = rushesOf(runs);
    const times = rushes
      .filter(({ items }) => items.length >= MIN_TIMED)
      .map(({ items }) => figuresOf(items).ms);
    const bests: Array<[string, string]> = [];
    if (rushes.length) bests.push([t("market.practice.best.baskets"), `${bestOf(rushes)}`]);
    if (times.length) bests.push([t("market.practice.best.time"), seconds(Math.min(...times))]);
    return bests;
  },

  // Every rush is as hard as the next, but the levels grow harder, so their times would hide a gain.
  charts: (runs) => [
    [t("market.practice.rush"), rushesOf(runs)],
    [t("market.practice.chart.levels"), runs.filter(({ kind }) => kind === "level")],
  ],
};

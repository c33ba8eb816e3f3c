// Basket Rush and its ladder, as the practice screen knows them.

/** @import { Ladder } from "../types" */
import { figuresOf } from "../../../lib/figures.js";
import { seconds, t } from "../../../lib/i18n.js";
import { classRush } from "./class-rush.js";
import { bestOf, menu, rushesOf, starsByLevel } from "./menu.js";
import { open } from "./run.js";
import { kindName } from "./sheets.js";

/** A usual time from fewer baskets could be luck. */
const MIN_TIMED = 5;

/** @type {import("../../index.js").Practice<Ladder>} */
export const practice = {
  styles: ["practice.css"],
  menu,
  open,
  classRush,
  kindName,
  stars: (runs) => [...starsByLevel(runs).values()].reduce((sum, stars) => sum + stars, 0),

  bests(runs) {
    const rushes = rushesOf(runs);
    const times = rushes
      .filter(({ items }) => items.length >= MIN_TIMED)
      .map(({ items }) => figuresOf(items).ms);
    /** @type {Array<[string, string]>} */
    const bests = [];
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

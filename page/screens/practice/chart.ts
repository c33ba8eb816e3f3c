// Bests, and speed and accuracy over the days. Those that were played stand side by side, so a day off leaves no gap.

import { h } from "../../lib/dom";
import { figuresByDay } from "../../lib/figures";
import { language, seconds, t } from "../../lib/i18n";
import type { Run } from "../../lib/runs";

const DAYS_SHOWN = 30;
const [WIDTH, HEIGHT, MARGIN] = [300, 64, 6];

export function shortDate(day: string) {
  return new Date(`${day}T12:00`).toLocaleDateString(language(), { month: "short", day: "numeric" });
}

function lineChart(
  title: string,
  dates: string[],
  values: number[],
  most: number,
  shown: (value: number) => string,
) {
  const points = values.map((value, index) => [
    MARGIN + (WIDTH - 2 * MARGIN) * (values.length > 1 ? index / (values.length - 1) : 0.5),
    HEIGHT - MARGIN - (HEIGHT - 2 * MARGIN) * (value / most),
  ]);
  const told = values.map((value, index) => `${dates[index]} ${shown(value)}`);
  return h(
    "figure",
    { class: "days" },
    h("figcaption", {}, title),
    h("div", { class: "scale", "aria-hidden": true }, h("small", {}, shown(most)), h("small", {}, shown(0))),
    h(
      "svg",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": told.join("; ") },
      h("path", { class: "rules", d: `M0 ${MARGIN}h${WIDTH}M0 ${HEIGHT - MARGIN}h${WIDTH}` }),
      h("polyline", { points: points.join(" ") }),
      points.map(([cx, cy], index) => h("circle", { cx, cy, r: 3.5 }, h("title", {}, told[index]))),
    ),
    h(
      "div",
      { class: "ends", "aria-hidden": true },
      [...new Set([0, told.length - 1])].map((index) =>
        h("small", {}, dates[index], " ", h("b", {}, shown(values[index]))),
      ),
    ),
  );
}

/** @param days The earliest first, each named by its date. */
export function speedChart(title: string, days: Array<{ name: string; ms: number }>) {
  const shown = days.slice(-DAYS_SHOWN);
  const times = shown.map(({ ms }) => ms);
  const slowest = Math.max(Math.ceil(Math.max(...times) / 1000), 1) * 1000;
  const dates = shown.map(({ name }) => shortDate(name));
  return days.length > 0 && lineChart(title, dates, times, slowest, (ms) => seconds(ms, ms % 1000 ? 1 : 0));
}

export function chartsOf(runs: Run[]) {
  const days = figuresByDay(runs).slice(-DAYS_SHOWN);
  const [dates, percents] = [days.map(({ name }) => shortDate(name)), days.map(({ percent }) => percent)];
  return (
    days.length > 0 && [
      speedChart(t("progress.speed"), days),
      lineChart(t("progress.right"), dates, percents, 100, (n) => `${n}%`),
    ]
  );
}

/** Each figure with its label. */
export function bestsList(bests: string[][]) {
  return h(
    "dl",
    { class: "bests" },
    bests.map(([label, value]) => h("div", {}, h("dt", {}, label), h("dd", {}, value))),
  );
}

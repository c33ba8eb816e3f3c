// Speed and accuracy over the days. The days that were played stand side by side, so a day off leaves no gap.

import { h } from "../../lib/dom";
import { figuresByDay } from "../../lib/figures";
import { language, seconds, t } from "../../lib/i18n";
import type { Run } from "../../lib/runs";

const DAYS_SHOWN = 30;
const [WIDTH, HEIGHT, MARGIN] = [300, 64, 6];

function shortDate(day: string) {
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

export function chartsOf(runs: Run[]) {
  const days = figuresByDay(runs).slice(-DAYS_SHOWN);
  const dates = days.map(({ name }) => shortDate(name));
  const times = days.map(({ ms }) => ms);
  const slowest = Math.max(Math.ceil(Math.max(...times) / 1000), 1) * 1000;
  return (
    days.length > 0 && [
      lineChart(t("progress.speed"), dates, times, slowest, (ms) => seconds(ms, ms % 1000 ? 1 : 0)),
      lineChart(
        t("progress.right"),
        dates,
        days.map(({ percent }) => percent),
        100,
        (n) => `${n}%`,
      ),
    ]
  );
}

// Speed and accuracy over the days. The days that were played stand side by side, so a day off leaves no gap.

/** @import { Run } from "../../lib/progress.js" */
import { h } from "../../lib/dom.js";
import { figuresByDay } from "../../lib/figures.js";
import { language, seconds, t } from "../../lib/i18n.js";

const DAYS_SHOWN = 30;
const [WIDTH, HEIGHT, MARGIN] = [300, 64, 6];

/** @param {string} day */
function shortDate(day) {
  return new Date(`${day}T12:00`).toLocaleDateString(language(), { month: "short", day: "numeric" });
}

/**
 * @param {string} title @param {string[]} dates @param {number[]} values @param {number} most
 * @param {(value: number) => string} shown
 */
function lineChart(title, dates, values, most, shown) {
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

/** @param {Run[]} runs */
export function chartsOf(runs) {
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

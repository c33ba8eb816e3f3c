// What the games' exercises and their menus have in common.

/** @import { Exercise } from "../../games/index.js" */
/** @import { Child } from "../../lib/dom.js" */
/** @import { Item } from "../../lib/progress.js" */
import { classes, h } from "../../lib/dom.js";
import { figuresByKind } from "../../lib/figures.js";
import { hearAgainButton } from "../../lib/hear-again.js";
import { language, seconds, t } from "../../lib/i18n.js";
import { linkTo, practiceQuery } from "../../lib/navigation.js";
import { art, icon, titled } from "../../lib/widgets.js";

/** The top of an exercise's `.game`. @param {string} game @param {Child} status @param {Child} [more] @param {string} [question] For the voice to repeat. */
export function exerciseBar(game, status, more, question) {
  return h(
    "header",
    { class: "bar" },
    h(
      "a",
      { class: "round", "aria-label": t("practice.back"), ...linkTo(practiceQuery(game)) },
      icon("back"),
    ),
    h("h1", { class: "status" }, status),
    more,
    hearAgainButton(question),
  );
}

/** @param {number} won @param {number} of */
export function starRow(won, of) {
  const stars = Array.from({ length: of }, (_, index) => art(classes("star", { unwon: index >= won })));
  return h("span", { class: "stars", role: "img", "aria-label": t("practice.stars", { won, of }) }, stars);
}

/** Props for an `a`. @param {string} game @param {Exercise} exercise */
export function exerciseLink(game, exercise) {
  return linkTo(practiceQuery(game, exercise));
}

/** A leaf of a tear-off calendar, with a tick once today's exercise is done. @param {boolean} done */
function calendar(done) {
  const now = new Date();
  return h(
    "span",
    { class: classes("calendar", { ticked: done }), "aria-hidden": true },
    h("small", {}, now.toLocaleDateString(language(), { month: "short" })),
    h("b", {}, now.getDate()),
  );
}

/** @param {string} game @param {string} kind @param {{ title: string, note: string, done: boolean }} words */
export function dailyTile(game, kind, { title, note, done }) {
  const link = exerciseLink(game, { kind, number: 0, daily: true });
  return h("a", { class: "way daily", ...link }, calendar(done), titled(title, note));
}

/** @param {Item[]} items @param {(kind: string) => Child} kindName */
export function kindsTable(items, kindName) {
  const headings = ["progress.right", "progress.wrong", "progress.time"].map((key) =>
    h("th", { scope: "col" }, t(key)),
  );
  const rows = figuresByKind(items).map(({ name, right, count, wrong, ms }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, kindName(name)),
      [`${right} / ${count}`, wrong, seconds(ms)].map((figure) => h("td", {}, figure)),
    ),
  );
  return (
    rows.length > 0 &&
    h("table", { class: "kinds" }, h("thead", {}, h("tr", {}, h("td"), headings)), h("tbody", {}, rows))
  );
}

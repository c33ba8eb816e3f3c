// What the games' exercises and their menus have in common.

import type { Child } from "../lib/dom";
import { classes, h } from "../lib/dom";
import { figuresByKind } from "../lib/figures";
import { hearAgainButton } from "../lib/hear-again";
import { language, seconds, t } from "../lib/i18n";
import { type Exercise, linkTo, practiceQuery } from "../lib/navigation";
import type { Item } from "../lib/runs";
import { art, icon, titled } from "../lib/widgets";

/**
 * The top of an exercise's `.game`.
 * @param question For the voice to repeat.
 */
export function exerciseBar(game: string, status: Child, more?: Child, question?: string) {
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

export function starRow(won: number, of: number) {
  const stars = Array.from({ length: of }, (_, index) => art(classes("star", { unwon: index >= won })));
  return h("span", { class: "stars", role: "img", "aria-label": t("practice.stars", { won, of }) }, stars);
}

/** Props for an `a`. */
export function exerciseLink(game: string, exercise: Exercise) {
  return linkTo(practiceQuery(game, exercise));
}

/** A leaf of a tear-off calendar, with a tick once today's exercise is done. */
function calendar(done: boolean) {
  const now = new Date();
  return h(
    "span",
    { class: classes("calendar", { ticked: done }), "aria-hidden": true },
    h("small", {}, now.toLocaleDateString(language(), { month: "short" })),
    h("b", {}, now.getDate()),
  );
}

export function dailyTile(
  game: string,
  kind: string,
  { title, note, done }: { title: string; note: string; done: boolean },
) {
  const link = exerciseLink(game, { kind, number: 0, daily: true });
  return h("a", { class: "way daily", ...link }, calendar(done), titled(title, note));
}

export function kindsTable(items: Item[], kindName: (kind: string) => Child) {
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

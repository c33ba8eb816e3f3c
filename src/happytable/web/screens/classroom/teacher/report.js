// The report, on the screen and on paper.

/** @import { Scene } from "../stage.js" */
/** @import { Figures, Overview, Report, ReportRow, RushLine } from "../types" */
/** @import { Teacher } from "./index.js" */
import { h, render } from "../../../lib/dom.js";
import { saveFile } from "../../../lib/files.js";
import { dateAndTime, numbered, t } from "../../../lib/i18n.js";
import { today } from "../../../lib/progress.js";
import { sheet } from "../../../lib/sheets.js";
import { equal } from "../../../lib/values.js";
import { button, choice } from "../../../lib/widgets.js";
import { interlude } from "../stage.js";
import { accuracyOf, csvOf } from "./csv.js";

const NONE = "–";

/** @param {Teacher} teacher */
export function offerReport({ showReport }) {
  sheet(t("teacher.report"), () => [
    h("p", {}, t("teacher.report.note")),
    h("p", { class: "tag" }, t("teacher.private")),
    button(t("teacher.report.show"), () => showReport(true), { icon: "chart", primary: true }),
  ]);
}

/** The latest rush, with its rush before if it is a rush after. @param {RushLine[]} rushes */
function latestPair(rushes) {
  const last = rushes.at(-1);
  return { before: last?.first ?? null, after: last?.after ? last.id : null };
}

/** @param {HTMLElement} root @param {Teacher} teacher @returns {Scene} */
export function openReport(root, { visit, showReport }) {
  /** @type {Report | null} */
  let report = null;
  /** @type {ReturnType<typeof latestPair> | null} */
  let chosen = null;
  /** @type {unknown} */
  let askedAt = null;
  const pair = () => chosen ?? latestPair(visit.view.rushes);
  /** @param {string} kind */
  const kindName = (kind) => t(`${visit.view.rush_game}.class.kind.${kind}`);

  /** It is asked for again whenever it may have changed. */
  function update() {
    const { pupils, tables, activity } = visit.view;
    const facts = [pair(), pupils, activity, tables.map(({ over }) => over)];
    if (!equal(facts, askedAt)) visit.connection.send({ type: "class.report", ...pair() });
    askedAt = facts;
    render(root, report ? page(report) : interlude(t("app.connecting"), back()));
  }

  const back = () => button(t("report.back"), () => showReport(false), { icon: "back" });

  /** @param {"before" | "after"} which */
  function rushChoice(which) {
    const options = [...visit.view.rushes]
      .reverse()
      .map((rush) => /** @type {[number, string]} */ ([rush.id, rushName(rush)]));
    return choice(t(`report.${which}`), [...options, [0, t("app.none")]], pair()[which] ?? 0, (id) => {
      chosen = { ...pair(), [which]: id || null };
      update();
    });
  }

  /** @param {Report} shown */
  function page(shown) {
    const save = () =>
      saveFile(`happytable-${visit.code}-${today()}.csv`, csvOf(shown, kindName), "text/csv");
    const tools = h(
      "div",
      { class: "report-tools" },
      back(),
      button(t("report.print"), () => print(), { icon: "book" }),
      button(t("report.download"), save, { icon: "save", primary: true }),
      visit.view.rushes.length > 2 && [rushChoice("before"), rushChoice("after")],
    );
    return h("div", { class: "report" }, tools, paper(visit.view, shown, kindName));
  }

  return {
    update,
    hear(notice) {
      if (notice.type !== "report") return;
      report = notice;
      update();
    },
  };
}

/** @param {RushLine} rush */
function rushName({ date, after }) {
  return `${dateAndTime(date)} · ${t(after ? "report.after" : "report.before")}`;
}

/** @param {Overview} view @param {Report} report @param {(kind: string) => string} kindName */
function paper(view, report, kindName) {
  const { before, after, matched, rows } = report;
  const judged = rows.filter(({ verdict }) => verdict && verdict !== "too_few");
  const quicker = judged.filter(({ verdict }) => verdict === "quicker").length;
  const summary = judged.length
    ? t("report.summary", { n: quicker, of: judged.length, chance: (judged.length / 20).toFixed(1) })
    : t(before && after ? "report.summary.none" : "report.summary.needs_both");
  return h(
    "article",
    { class: "paper" },
    h(
      "h1",
      {},
      t("report.title"),
      " · ",
      h("bdi", {}, view.name || t("classroom.class", { code: view.code })),
    ),
    h("p", {}, summary, " ", h("b", {}, t("report.scope"))),
    before && after && !matched && h("p", {}, h("b", {}, t("report.unmatched"))),
    h(
      "div",
      { class: "report-table", tabindex: 0, role: "group", "aria-label": t("report.title") },
      table(report, kindName),
    ),
    h(
      "ul",
      { class: "report-notes" },
      numbered("report.note").map((note) => h("li", {}, note)),
    ),
  );
}

/** @param {Report} report @param {(kind: string) => string} kindName */
function table({ before, after, kinds, rows }, kindName) {
  /** @param {string} key @param {number} rowspan */
  const heading = (key, rowspan, first = false) =>
    h("th", { scope: "col", rowspan, class: first && "first" }, t(`report.${key}`));
  /** @param {string} key @param {RushLine | null} rush */
  const when = (key, rush) =>
    h(
      "th",
      { scope: "colgroup", colspan: 3 + kinds.length, class: "first" },
      t(key),
      h("small", {}, rush ? dateAndTime(rush.date) : NONE),
    );
  const figures = [
    heading("accuracy", 2, true),
    heading("time", 2),
    heading("tries", 2),
    h("th", { scope: "colgroup", colspan: kinds.length }, t("report.errors")),
  ];
  const calls = kinds.map((kind) => h("th", { scope: "col" }, kindName(kind)));
  return h(
    "table",
    {},
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        heading("number", 3),
        heading("name", 3),
        when("report.before", before),
        when("report.after", after),
        heading("change", 3, true),
        heading("games", 3),
      ),
      h("tr", {}, figures, figures),
      h("tr", {}, calls, calls),
    ),
    h(
      "tbody",
      {},
      rows.map((row) => pupilRow(row, kinds.length)),
    ),
  );
}

/** @param {ReportRow} row @param {number} kinds */
function pupilRow({ number, name, before, after, verdict, games }, kinds) {
  /** @param {Figures | null} figures */
  const cells = (figures) => {
    const texts = figures
      ? [
          figures.tries ? `${accuracyOf(figures)}%` : NONE,
          figures.median_ms === null ? NONE : (figures.median_ms / 1000).toFixed(1),
          `${figures.tries}${figures.finished ? "" : "*"}`,
          ...figures.errors,
        ]
      : Array(3 + kinds).fill(NONE);
    return texts.map((text, index) => h("td", { class: index === 0 && "first" }, text));
  };
  return h(
    "tr",
    {},
    h("th", { scope: "row" }, number),
    h("td", { class: "pupil-name" }, h("bdi", {}, name)),
    cells(before),
    cells(after),
    h("td", { class: `first change ${verdict}` }, verdict ? t(`report.${verdict}`) : NONE),
    h("td", {}, games),
  );
}

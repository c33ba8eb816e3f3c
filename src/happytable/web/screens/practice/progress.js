// One person's progress in one game, and the ways to export and erase it.

/** @import { Practice } from "../../games/index.js" */
/** @import { Identity } from "../../lib/remembered.js" */
import { bringIntoView, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { nameOf } from "../../lib/people.js";
import { eraseProgress, runsOf } from "../../lib/progress.js";
import { openProgress, saveProgress } from "../../lib/progress-file.js";
import { confirmThen, redrawSheets, sheet } from "../../lib/sheets.js";
import { button, jsonPicker } from "../../lib/widgets.js";
import { chartsOf } from "./chart.js";
import { kindsTable } from "./widgets.js";

/** @param {string} game @param {Practice} practice @param {Identity} person @param {() => void} changed */
export function openProgressSheet(game, practice, person, changed) {
  const name = nameOf(person);
  let outcome = "";
  /** @param {string} news */
  const tell = (news) => {
    outcome = news;
    redrawSheets();
    changed();
  };
  const erase = () =>
    confirmThen(t("progress.erase.sure", { name }), t("progress.erase"), () => {
      eraseProgress(person);
      tell(t("progress.erased"));
    });
  sheet(t("progress.of", { name }), () => {
    const all = runsOf(person);
    const runs = all.filter((run) => run.game === game);
    return [
      h("div", { class: "stack" }, runs.length ? figures(practice, runs) : h("p", {}, t("progress.none"))),
      h("p", { class: "note" }, t("progress.private")),
      h(
        "div",
        { class: "row" },
        all.length > 0 &&
          button(t("progress.save"), () => saveProgress([{ ...person, runs: runsOf(person) }]), {
            icon: "save",
          }),
        jsonPicker("plus", t("progress.open"), (file) => openProgress(file).then(tell)),
        all.length > 0 && button(t("progress.erase"), erase, { icon: "close" }),
      ),
      h(
        "p",
        { role: "status", key: "outcome" },
        outcome && h("b", { key: outcome, created: bringIntoView }, outcome),
      ),
    ];
  });
}

/** @param {Practice} practice @param {import("../../lib/progress.js").Run[]} runs */
function figures(practice, runs) {
  const bests = [[t("progress.stars"), `${practice.stars(runs)}`], ...practice.bests(runs)];
  const groups = (practice.charts?.(runs) ?? [["", runs]]).filter(([, some]) => some.length);
  return [
    h(
      "dl",
      { class: "bests" },
      bests.map(([label, value]) => h("div", {}, h("dt", {}, label), h("dd", {}, value))),
    ),
    groups.map(([title, some]) =>
      h(
        "section",
        { class: "stack" },
        title && h("h3", {}, title),
        chartsOf(some),
        kindsTable(
          some.flatMap(({ items }) => items),
          practice.kindName,
        ),
      ),
    ),
  ];
}

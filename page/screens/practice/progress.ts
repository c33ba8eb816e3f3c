// One person's progress in one game, and the ways to export and erase it.

import { edition } from "../../editions/index";
import { bringIntoView, h } from "../../lib/dom";
import { labelOf, type Someone } from "../../lib/history";
import { t } from "../../lib/i18n";
import { openFile } from "../../lib/opening-files";
import { eraseProgress } from "../../lib/progress";
import { saveProgress } from "../../lib/progress-file";
import { knownPerson } from "../../lib/remembered";
import type { Run } from "../../lib/runs";
import { confirmThen, openSheet } from "../../lib/sheets";
import { simple } from "../../lib/store";
import { button, jsonPicker } from "../../lib/widgets";
import type { Practice } from "../../table/game";
import { kindsTable } from "../../table/practice-widgets";
import { chartsOf } from "./chart";

export function openProgressSheet(game: string, practice: Practice, person: Someone) {
  openSheet(t("progress.of", { name: labelOf(person) }), () =>
    simple({
      start: { outcome: "" },
      view: ({ outcome }, dispatch) =>
        view(game, practice, person, outcome, (news) => dispatch({ outcome: news })),
    }),
  );
}

/** @param outcome Of the last file that was opened or saved, or of erasing. */
function view(
  game: string,
  practice: Practice,
  person: Someone,
  outcome: string,
  tell: (outcome: string) => void,
) {
  const erase = () =>
    confirmThen(t("progress.erase.sure", { name: labelOf(person) }), t("progress.erase"), () => {
      eraseProgress(person);
      tell(t("progress.erased"));
    });
  const known = knownPerson(person);
  const all = known?.runs ?? [];
  const runs = all.filter((run) => run.game === game);
  return [
    h("div", { class: "stack" }, runs.length ? figures(practice, runs) : h("p", {}, t("progress.none"))),
    h("p", { class: "note" }, t("progress.private")),
    h(
      "div",
      { class: "row" },
      known &&
        all.length > 0 &&
        button(t("progress.save"), () => tell(saveProgress(known)), { icon: "save" }),
      jsonPicker("plus", t("progress.open"), (file) =>
        openFile(file, "progress", edition.openBackup).then(tell),
      ),
      all.length > 0 && button(t("progress.erase"), erase, { icon: "close" }),
    ),
    h(
      "p",
      { role: "status", key: "outcome" },
      outcome && h("b", { key: outcome, created: bringIntoView }, outcome),
    ),
  ];
}

function figures(practice: Practice, runs: Run[]) {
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

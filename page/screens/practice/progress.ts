// One person's progress in one game, and the ways to export and erase it.

import { edition } from "../../editions/index";
import { bringIntoView, h } from "../../lib/dom";
import { labelOf, type Someone } from "../../lib/history";
import { t } from "../../lib/i18n";
import { openFile } from "../../lib/opening-files";
import { eraseProgress, gamesOf, practiceOf } from "../../lib/progress";
import { saveProgress } from "../../lib/progress-file";
import { knownPeople, knownPerson } from "../../lib/remembered";
import type { Run } from "../../lib/runs";
import { confirmThen, openSheet } from "../../lib/sheets";
import { simple } from "../../lib/store";
import { button, jsonPicker } from "../../lib/widgets";
import { childSwitch } from "../../table/child-switch";
import type { Game, Practice } from "../../table/game";
import { personChip, playsAsAChild } from "../../table/identity";
import { kindsTable } from "../../table/practice-widgets";
import { bestsList, chartsOf } from "./chart";
import { gamesSection } from "./games";

/** @param young Whether to begin with the games that they played as a child. */
export function openProgressSheet(game: Game, person: Someone, young = playsAsAChild(person, game.name)) {
  openSheet(t("progress.of", { name: labelOf(person) }), (close) =>
    simple({
      start: { outcome: "", young },
      view: (state, dispatch) => [
        others(game, person, close),
        gamesSection(
          game,
          gamesOf(person, game.name, state.young),
          gamesOf(person, game.name, !young).length > 0 &&
            childSwitch(state.young, (young) => dispatch({ young })),
        ),
        view(game, person, state.outcome, (outcome) => dispatch({ outcome })),
      ],
    }),
  );
}

/** A choice of everyone who has played this game here, if anyone else has. */
function others(game: Game, person: Someone, close: () => void) {
  const me = knownPerson(person)?.id;
  const people = knownPeople().filter(
    ({ id, runs }) => id === me || runs.some((run) => run.game === game.name),
  );
  const show = (other: Someone) => {
    close();
    openProgressSheet(game, other);
  };
  const chips = people.map((each) => personChip(each, () => show(each), { "aria-pressed": each.id === me }));
  return people.some(({ id }) => id !== me) && h("div", { class: "chips" }, chips);
}

/** @param outcome Of the last file that was opened or saved, or of erasing. */
function view(game: Game, person: Someone, outcome: string, tell: (outcome: string) => void) {
  const erase = () =>
    confirmThen(t("progress.erase.sure", { name: labelOf(person) }), t("progress.erase"), () => {
      eraseProgress(person);
      tell(t("progress.erased"));
    });
  const known = knownPerson(person);
  const all = known?.runs ?? [];
  const runs = practiceOf(person, game.name);
  return [
    game.practice &&
      h(
        "section",
        { class: "stack practised" },
        h("h3", {}, t(`${game.name}.practice.name`)),
        runs.length ? figures(game.practice, runs) : h("p", {}, t("progress.none")),
      ),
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
    bestsList(bests),
    groups.map(([title, some]) =>
      h(
        "section",
        { class: "stack" },
        title && h("h4", {}, title),
        chartsOf(some),
        kindsTable(
          some.flatMap(({ items }) => items),
          practice.kindName,
        ),
      ),
    ),
  ];
}

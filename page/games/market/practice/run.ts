// Fetches a level or a rush, saves its run, and offers the next.

import { classes, h } from "../../../lib/dom";
import { t } from "../../../lib/i18n";
import { type Exercise, linkTo, practiceQuery, showAgain } from "../../../lib/navigation";
import { loading, notice } from "../../../lib/notice";
import { randomId } from "../../../lib/prefs";
import { today } from "../../../lib/progress";
import type { Screen } from "../../../lib/store";
import { button, icon, iconButton } from "../../../lib/widgets";
import type { Visit } from "../../../table/game";
import { exerciseBar } from "../../../table/practice-widgets";
import type { Drill, Ladder } from "../protocol";
import { promptOf, statusOf } from "./board";
import { bestOf, levelLink, rushesOf } from "./menu";
import { result } from "./pages";
import { drillScreen } from "./screen";
import { isPlaying, scoreOf } from "./state";

export function runScreen(visit: Visit): Screen {
  return loading(
    () => load(visit),
    (message) => notice(message, button(t("app.try_again"), showAgain, { icon: "again" })),
  );
}

async function load(visit: Visit) {
  const { kind, daily } = visit.exercise;
  const number = kind === "rush" ? 0 : visit.exercise.number;
  const seed = daily ? today() : randomId(4);
  // A second try at the day's rush is as hard as the first, but in other foods.
  const form = kind === "rush" ? visit.runs().filter((run) => run.seed === seed).length : 0;
  const [drill, ladder]: [Drill, Ladder] = await Promise.all([
    visit.fetch(kind, number || form, seed),
    visit.fetch("menu", 0, ""),
  ]);
  if (!drill.baskets) throw new Error(t("refused.no_such_exercise"));
  const bestBefore = bestOf(rushesOf(visit.runs()));
  const hasNext = !drill.length_ms && ladder.chapters.some(({ levels }) => levels.includes(number + 1));
  return drillScreen(drill, {
    face: visit.person.face,
    bar(state, dispatch) {
      const playing = isPlaying(state);
      return exerciseBar(
        "market",
        playing ? statusOf(drill, state) : titleOf(visit.exercise),
        playing && iconButton("pause", t("menu.pause"), () => dispatch({ type: "pause" })),
        playing ? promptOf(drill) : "",
      );
    },
    result: (state) =>
      result(drill, state, bestBefore, actions(hasNext && scoreOf(drill, state) > 0 ? number + 1 : null)),
    save(before, state) {
      const { phase, items } = state;
      if (phase === "over" && before.phase !== "over" && items.length)
        visit.keep({ game: "market", kind, number, daily, seed, form, score: scoreOf(drill, state), items });
    },
  });
}

/** @param next The level to go on to, if any. */
function actions(next: number | null) {
  const look = (first: boolean) => classes("button", { "primary big pointed": first });
  return [
    h(
      "a",
      { class: "button", ...linkTo(practiceQuery("market")) },
      icon("stairs"),
      t("market.practice.ladder"),
    ),
    h("button", { class: look(!next), onclick: showAgain }, icon("again"), t("market.practice.again")),
    next && h("a", { class: look(true), ...levelLink(next) }, icon("forward"), t("market.practice.next")),
  ];
}

function titleOf({ kind, number, daily }: Exercise) {
  if (kind === "level") return t("market.practice.level", { n: number });
  return t(daily ? "market.practice.daily" : "market.practice.name");
}

// A guided first game. The server played it on the real engine; here the learner makes each move.

import { edition } from "../../editions/index";
import { GAMES } from "../../games/index";
import { classes, h } from "../../lib/dom";
import { hearAgainButton } from "../../lib/hear-again";
import { t } from "../../lib/i18n";
import { loading } from "../../lib/notice";
import { childChosen, pref, setPref } from "../../lib/prefs";
import type { Screen } from "../../lib/store";
import { equal } from "../../lib/values";
import { homeLink, icon, iconButton } from "../../lib/widgets";
import { boardHolder, skipButton } from "../../table/board-holder";
import { chosenHouseRules } from "../../table/presets";
import { results } from "../../table/results";
import { openRules } from "../../table/rules";
import { newTable } from "../new-table";
import type { LessonAction, LessonContext, LessonState } from "./state";
import { begin, lessonContext, update, wordsOf } from "./state";

export function lessonScreen(name: string, child: boolean) {
  return loading(async () => {
    const lesson = await edition.request("lesson", { game: name, child });
    return teach(lessonContext(lesson, GAMES[name], child));
  });
}

function teach(context: LessonContext): Screen<LessonState, LessonAction> {
  const { lesson, game } = context;
  return {
    start: begin(game),
    update: (state, action, moment) => update(context, state, action, moment),
    wakeAt: (state) => Math.min(game.board.wakeAt(state.board), state.pausedUntil || Infinity),
    view: (state, dispatch) => view(context, state, dispatch),
    open: ({ dispatch }) => dispatch({ type: "tick" }),
    drawn: ({ step }) => step === lesson.steps.length && noteLearnt(game.name),

    /** The lesson stands in for a table, which takes one move only. */
    async send(command, { state, dispatch }) {
      const step = lesson.steps[state.step];
      const right = state.asking && equal(step.move, game.lesson?.moveOf(command) ?? command.move);
      dispatch({ type: right ? "next" : "stray" });
      return right ? step.refused : { code: "late", params: {} };
    },
  };
}

function noteLearnt(game: string) {
  if (childChosen() && !pref("learnt").includes(game)) setPref("learnt", [...pref("learnt"), game]);
}

function view(
  { lesson, game, company }: LessonContext,
  state: LessonState,
  dispatch: (action: LessonAction) => void,
) {
  const step = lesson.steps[state.step];
  const ending = !step && game.board.ending(state.board);
  if (ending) {
    const play = () => {
      setPref("game", game.name);
      newTable({ game: game.name }, { way: "solo", houseRules: chosenHouseRules(game.name) });
    };
    return results(game, ending, company, {
      heading: t("lesson.won"),
      actions: h(
        "button",
        { class: classes("button primary big", { pointed: childChosen() }), onclick: play },
        icon("play"),
        t("lesson.play"),
      ),
    });
  }
  const words = state.asking
    ? wordsOf(step, game, company)
    : state.narration || game.board.status(state.board, company);
  const next = {
    key: state.step,
    class: classes("round next primary", { pointed: childChosen() }),
    "aria-label": t("lesson.next"),
    onclick: () => dispatch({ type: "next" }),
  };
  const bar = h(
    "header",
    { class: "bar teacher", style: { "--done": state.step / lesson.steps.length } },
    homeLink(),
    h(
      "h1",
      { class: "status" },
      state.strayed && h("b", {}, t(step.move ? "lesson.follow" : "lesson.read")),
      words,
    ),
    hearAgainButton() || iconButton("book", t("rules.title"), () => openRules(game)),
    state.asking && !step.move && h("button", next, icon("forward")),
    game.board.busy(state.board) && skipButton(dispatch),
  );
  const board = boardHolder(
    game,
    { listening: !(state.asking && step.move) },
    game.board.view(state.board, company, dispatch),
  );
  return h("div", { class: "game" }, bar, h("div", { class: "arena" }, board));
}

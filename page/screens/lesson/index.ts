// A guided first game. The server played it on the real engine; here the learner makes each move.

import { edition } from "../../editions/index";
import { GAMES } from "../../games/index";
import { classes, h } from "../../lib/dom";
import { hearAgainButton } from "../../lib/hear-again";
import { t } from "../../lib/i18n";
import { go, navigations, noteInHistory, tableQuery } from "../../lib/navigation";
import { loading } from "../../lib/notice";
import { childChosen, noteGame, setPref } from "../../lib/prefs";
import type { Screen } from "../../lib/store";
import { equal } from "../../lib/values";
import { homeLink, icon, iconButton } from "../../lib/widgets";
import { boardHolder, skipButton } from "../../table/board-holder";
import { chosenHouseRules } from "../../table/choices";
import { results } from "../../table/results";
import { openRules } from "../../table/rules";
import { newTable } from "../new-table";
import { guideStrip } from "./guide";
import type { LessonAction, LessonContext, LessonState } from "./state";
import { begin, lessonContext, update } from "./state";

/** @param table The code of one that a child has come from, and goes back to. */
export function lessonScreen(name: string, child: boolean, table: string | null) {
  const [visit, reached] = [navigations, history.state?.step];
  // This screen is still drawn for a moment after the address has moved on.
  const noteStep = (step: number) =>
    visit === navigations && step !== history.state?.step && noteInHistory({ step });
  return loading(async () => {
    const lesson = await edition.request("lesson", { game: name, child });
    // A new release may have shortened it.
    return teach(
      lessonContext(lesson, GAMES[name], child),
      reached <= lesson.steps.length ? reached : 0,
      noteStep,
      table,
    );
  });
}

function teach(
  context: LessonContext,
  reached: number,
  noteStep: (step: number) => void,
  table: string | null,
): Screen<LessonState, LessonAction> {
  const { lesson, game } = context;
  return {
    start: begin(game),
    update: (state, action, moment) => update(context, state, action, moment),
    wakeAt: (state) => Math.min(game.board.wakeAt(state.board), state.pausedUntil || Infinity),
    view: (state, dispatch) => view(context, state, dispatch, table),
    open: ({ dispatch }) => dispatch(reached ? { type: "jump", step: reached } : { type: "tick" }),

    drawn({ step }) {
      noteStep(step);
      if (step === lesson.steps.length) noteLearnt(game.name, isAChild(table));
    },

    /** The lesson stands in for a table, which takes one move only. */
    async send(command, { state, dispatch }) {
      const step = lesson.steps[state.step];
      const right = state.asking && equal(step.move, game.lesson?.moveOf(command) ?? command.move);
      dispatch({ type: right ? "next" : "stray" });
      return right ? step.refused : { code: "late", params: {} };
    },
  };
}

const isAChild = (table: string | null) => table !== null || childChosen();

function noteLearnt(game: string, child: boolean) {
  noteGame("tried", game);
  if (child) noteGame("learnt", game);
}

function view(
  context: LessonContext,
  state: LessonState,
  dispatch: (action: LessonAction) => void,
  table: string | null,
) {
  const { lesson, game, company } = context;
  const step = lesson.steps[state.step];
  const ending = !step && game.board.ending(state.board);
  if (ending) {
    const play = () => {
      setPref("game", game.name);
      if (table) go(tableQuery(table, false));
      else newTable({ game: game.name }, { way: "solo", houseRules: chosenHouseRules(game.name) });
    };
    return results(game, ending, company, {
      heading: t("lesson.won"),
      tools: homeLink(),
      actions: h(
        "button",
        { class: classes("button primary big", { pointed: isAChild(table) }), onclick: play },
        icon("play"),
        t("lesson.play"),
      ),
    });
  }
  const next = {
    key: state.step,
    class: classes("round next primary", { pointed: isAChild(table) }),
    "aria-label": t("lesson.next"),
    onclick: () => dispatch({ type: "next" }),
  };
  const strip = guideStrip(context, state, {
    remark: state.strayed && t(step.move ? "lesson.follow" : "lesson.read"),
    tools: [homeLink(), hearAgainButton() || iconButton("book", t("rules.title"), () => openRules(game))],
    onward: [
      state.asking && !step.move && h("button", next, icon("forward")),
      game.board.busy(state.board) && skipButton(dispatch),
    ],
  });
  const board = boardHolder(
    game,
    { listening: !(state.asking && step.move) },
    game.board.view(state.board, company, dispatch),
  );
  return h("div", { class: "game" }, strip, h("div", { class: "arena" }, board));
}

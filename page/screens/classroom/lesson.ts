// Shows the lesson that the teacher leads, on the projector and on every pupil's device.

import { edition } from "../../editions/index";
import { GAMES } from "../../games/index";
import { type Child, h } from "../../lib/dom";
import { t } from "../../lib/i18n";
import type { Screen } from "../../lib/store";
import { equal } from "../../lib/values";
import { followZhuyin } from "../../lib/zhuyin/index";
import { boardHolder } from "../../table/board-holder";
import { guideStrip } from "../lesson/guide";
import { type LessonContext, lessonContext } from "../lesson/state";
import { type LedAction, type LedState, notBegun, update } from "./lesson-state";
import type { ActivityView } from "./protocol";
import { loadingInClass } from "./widgets";

/** What differs between the teacher's page and a pupil's. */
type Follower = {
  activity: () => ActivityView;
  watch: (changed: () => void, closed: AbortSignal) => void;
  /** Called when the step's move is made here. Null if it cannot be. */
  moved: ((steps: number) => void) | null;
  /** Beside the guide's words. */
  tool?: () => Child;
  /** Under the board. */
  controls?: (steps: number) => Child;
};

export function ledLessonScreen(follower: Follower): Screen {
  const { game, childrens } = follower.activity();
  return loadingInClass(async () => {
    const [lesson] = await Promise.all([
      edition.request("lesson", { game, child: childrens }),
      followZhuyin(),
    ]);
    return stepsScreen(lessonContext(lesson, GAMES[game], childrens), follower);
  });
}

function stepsScreen(context: LessonContext, follower: Follower): Screen<LedState, LedAction> {
  const { lesson, game } = context;
  return {
    start: notBegun(context),
    update(state, action, moment) {
      const [next, ...effects] = update(context, state, action, moment);
      // The teacher's keyboard stays on Next.
      return [next, ...effects.filter((effect) => !follower.controls || effect.do !== "focus")];
    },
    wakeAt: (state) =>
      Math.min(game.board.wakeAt(state.board), (!state.asking && state.pausedUntil) || Infinity),
    view: (state, dispatch) => view(context, state, follower, dispatch),

    open({ dispatch }, closed) {
      const goToStep = () => dispatch({ type: "go", step: follower.activity().step });
      goToStep();
      follower.watch(goToStep, closed);
    },

    async send(command, { state: { step, asking, done }, dispatch }) {
      const { move, refused } = lesson.steps[step];
      const right =
        asking && !done && follower.moved && equal(move, game.lesson?.moveOf(command) ?? command.move);
      if (!done) dispatch({ type: right ? "done" : "stray" });
      if (right) follower.moved?.(lesson.steps.length);
      return right ? refused : { code: "late", params: {} };
    },
  };
}

function view(
  context: LessonContext,
  state: LedState,
  follower: Follower,
  dispatch: (action: LedAction) => void,
) {
  const { lesson, game, company } = context;
  const step = lesson.steps[state.step];
  const remark = state.done
    ? t("classroom.lesson.done")
    : state.strayed && t(step.move ? "lesson.follow" : "classroom.lesson.listen");
  const listening = !(state.asking && step.move) || state.done;
  const board = boardHolder(
    game,
    { listening, followed: state.done },
    game.board.view(state.board, company, dispatch),
  );
  return h(
    "div",
    { class: "game" },
    guideStrip(context, state, { remark, tools: follower.tool?.() }),
    h("div", { class: "arena", key: state.jumps }, board),
    follower.controls?.(lesson.steps.length),
  );
}

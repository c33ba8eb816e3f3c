// The strip above a lesson's board, in which the game's guide speaks.

import { type Child, classes, h } from "../../lib/dom";
import { t } from "../../lib/i18n";
import { type LessonContext, type LessonState, wordsOf } from "./state";

type Parts = {
  /** Before the step's words. */
  remark: string | false;
  /** Those that are always there. */
  tools?: Child;
  /** The one that moves the lesson on. */
  onward?: Child;
};

export function guideStrip(
  { lesson, game, company }: LessonContext,
  state: LessonState,
  { remark, tools, onward }: Parts,
) {
  const words = state.asking
    ? wordsOf(lesson.steps[state.step], game, company)
    : state.narration || game.board.status(state.board, company);
  const [n, of] = [state.step + 1, lesson.steps.length];
  const stones = lesson.steps.map((_, step) => h("i", { class: classes("", { reached: step < n }) }));
  return h(
    "header",
    { class: "bar teacher" },
    h("div", { class: "tools" }, tools),
    h("h1", { class: "status" }, h("span", {}, remark && [h("b", {}, remark), " "], words)),
    h("div", { class: `speaker game-${game.name}` }, game.guide?.(state.asking)),
    h("div", { class: "onward" }, onward),
    h("div", { class: "stones", role: "img", "aria-label": t("lesson.step", { n, of }) }, stones),
  );
}

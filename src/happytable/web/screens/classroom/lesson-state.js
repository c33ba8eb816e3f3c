// A lesson that the teacher leads. Each page plays the same script, but stays at the teacher's step.

/** @import { Effect, Moment } from "../../lib/store.js" */
/** @import { Course, LessonAction, LessonState } from "../lesson/store.js" */
import { begin, update as follow } from "../lesson/store.js";

/**
 * @typedef {LessonState & { done: boolean, jumps: number }} LedState
 * It is `done` once this page has made the step's move. Each jump begins a new board, which must be measured afresh.
 * @typedef {LessonAction | { type: "done" } | { type: "go", step: number }} LedAction
 */

/** @param {Course} course @returns {LedState} */
export function notBegun({ game }) {
  return { ...begin(game), step: -1, done: false, jumps: 0 };
}

/** @param {Course} course @param {LedState} state @param {LedAction} action @param {Moment} moment @returns {[LedState, ...Effect[]]} */
export function update(course, state, action, moment) {
  if (action.type === "done") return [{ ...state, done: true, strayed: false }];
  if (action.type === "go" && action.step === state.step) return [state];
  /** @param {LessonState} from @param {LessonAction} next @param {Partial<LedState>} changes @returns {[LedState, ...Effect[]]} */
  const followed = (from, next, changes) => {
    const [after, ...effects] = follow(course, from, next, moment);
    return [{ ...state, ...after, ...changes }, ...effects];
  };
  if (action.type !== "go") return followed(state, action, {});
  if (state.asking && action.step === state.step + 1)
    return followed(state, { type: "next" }, { done: false });
  const [jumped, ...effects] = jump(course, action.step, moment);
  return [...followed(jumped, { type: "tick" }, { done: false, jumps: state.jumps + 1 }), ...effects];
}

/** With nothing acted out, for a latecomer or a step back. @param {Course} course @param {number} step @param {Moment} moment @returns {[LessonState, ...Effect[]]} */
function jump({ lesson, game, company }, step, moment) {
  const frames = lesson.steps.slice(0, step + 1).flatMap((each) => each.frames);
  const [board, ...effects] = game.board.update(
    game.board.start,
    { ...frames.at(-1), fresh: true },
    company,
    moment,
  );
  const state = { ...begin(game), board, step, frame: lesson.steps[step].frames.length };
  return [state, ...effects.filter((effect) => effect.do === "await_paint")];
}

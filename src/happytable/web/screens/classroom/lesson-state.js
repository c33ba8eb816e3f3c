// A lesson that the teacher leads. Each page plays the same script, but stays at the teacher's step.

/** @import { Effect, Moment } from "../../lib/store.js" */
/** @import { Course, LessonAction, LessonState } from "../lesson/store.js" */
import { begin, update as follow } from "../lesson/store.js";

/**
 * @typedef {LessonState & { done: boolean }} LedState It is `done` once this page has made the step's move.
 * @typedef {LessonAction | { type: "done" } | { type: "go", step: number }} LedAction
 */

/** @param {Course} course @returns {LedState} */
export function notBegun({ game }) {
  return { ...begin(game), step: -1, done: false };
}

/** @param {Course} course @param {LedState} state @param {LedAction} action @param {Moment} moment @returns {[LedState, ...Effect[]]} */
export function update(course, state, action, moment) {
  if (action.type === "done") return [{ ...state, done: true, strayed: false }];
  if (action.type !== "go") return withDone(follow(course, state, action, moment), state.done);
  if (action.step === state.step) return [state];
  if (state.asking && action.step === state.step + 1)
    return withDone(follow(course, state, { type: "next" }, moment), false);
  return withDone(follow(course, at(course, action.step, moment), { type: "tick" }, moment), false);
}

/** With nothing acted out, for a latecomer or a step back. @param {Course} course @param {number} step @param {Moment} moment @returns {LessonState} */
function at({ lesson, game, company }, step, moment) {
  const frames = lesson.steps.slice(0, step + 1).flatMap((each) => each.frames);
  const [board] = game.board.update(game.board.start, { ...frames.at(-1), fresh: true }, company, moment);
  return { ...begin(game), board, step, frame: lesson.steps[step].frames.length };
}

/** @param {[LessonState, ...Effect[]]} outcome @param {boolean} done @returns {[LedState, ...Effect[]]} */
function withDone([state, ...effects], done) {
  return [{ ...state, done }, ...effects];
}

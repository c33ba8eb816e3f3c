// A lesson that the teacher leads. Each page plays the same script, but stays at the teacher's step.

import type { Effect, Moment } from "../../lib/store";
import type { LessonAction, LessonContext, LessonState } from "../lesson/state";
import { begin, update as follow } from "../lesson/state";

/** It is `done` once this page has made the step's move. Each jump begins a new board, which must be measured afresh. */
export type LedState = LessonState & { done: boolean; jumps: number };

export type LedAction = LessonAction | { type: "done" } | { type: "go"; step: number };

export function notBegun({ game }: LessonContext): LedState {
  return { ...begin(game), step: -1, done: false, jumps: 0 };
}

export function update(
  context: LessonContext,
  state: LedState,
  action: LedAction,
  moment: Moment,
): [LedState, ...Effect[]] {
  if (action.type === "done") return [{ ...state, done: true, strayed: false }];
  if (action.type === "go" && action.step === state.step) return [state];
  const followed = (
    from: LessonState,
    next: LessonAction,
    changes: Partial<LedState>,
  ): [LedState, ...Effect[]] => {
    const [after, ...effects] = follow(context, from, next, moment);
    return [{ ...state, ...after, ...changes }, ...effects];
  };
  if (action.type !== "go") return followed(state, action, {});
  if (state.asking && action.step === state.step + 1)
    return followed(state, { type: "next" }, { done: false });
  return followed(state, { type: "jump", step: action.step }, { done: false, jumps: state.jumps + 1 });
}

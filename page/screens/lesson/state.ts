// A lesson's state: which step it has reached, and the board that acts each step out.

import { listWithAnd, t } from "../../lib/i18n";
import { nameOf, seatsFor } from "../../lib/people";
import type { Lesson, Step } from "../../lib/protocol";
import type { Effect, Moment } from "../../lib/store";
import type { Company, Game } from "../../table/game";

export type LessonState = {
  /** After the last comes the result. */
  step: number;
  /** How many of the step's frames have been shown. */
  frame: number;
  pausedUntil: number;
  /** Whether the step's words are showing, and it waits for the learner. */
  asking: boolean;
  /** Whether the learner has tried something else. */
  strayed: boolean;
  /** What the others are doing, for a board that does not act it out. */
  narration: string;
  board: unknown;
};

/** Any other action is the board's. */
export type LessonAction = { type: "next" | "stray" | "tick" | "skip" } | { type: "jump"; step: number };

export type LessonContext = { lesson: Lesson; game: Game; company: Company };

/** @param young Whether the learner is a child. */
export function lessonContext(lesson: Lesson, game: Game, young: boolean): LessonContext {
  const seats = seatsFor([t("lesson.you"), ...lesson.players.slice(1)]);
  seats[0].young = young;
  return { lesson, game, company: { seats, settings: {}, details: null, weak: [], said: [] } };
}

export function begin(game: Game): LessonState {
  return {
    step: 0,
    frame: 0,
    pausedUntil: 0,
    asking: false,
    strayed: false,
    narration: "",
    board: game.board.start,
  };
}

/** To a step, or to the result, with nothing acted out. A tick then shows the step's words. */
function jump(
  { lesson, game, company }: LessonContext,
  step: number,
  moment: Moment,
): [LessonState, ...Effect[]] {
  const frames = lesson.steps.slice(0, step + 1).flatMap((each) => each.frames);
  let [board, ...effects] = game.board.update(
    game.board.start,
    { ...frames.at(-1), fresh: true },
    company,
    moment,
  );
  // The step after a mistake explains how the board has marked it.
  const { move, refused } = lesson.steps[step - 1] ?? {};
  if (refused && game.lesson)
    [board] = game.board.update(board, game.lesson.mistake(board, move, refused), company, moment);
  const state = { ...begin(game), board, step, frame: lesson.steps[step]?.frames.length ?? 0 };
  return [state, ...effects.filter((effect) => effect.do === "await_paint")];
}

export function wordsOf({ say, facts }: Step, game: Game, { seats }: Company) {
  const blanks = Object.entries(facts).map(([name, fact]) => {
    if (typeof fact !== "number") return [name, listWithAnd(fact.map(game.pieceName ?? String))];
    return [name, name === "seat" ? nameOf(seats[fact]) : fact];
  });
  return t(`${game.name}.lesson.${say}`, Object.fromEntries(blanks));
}

export function update(
  context: LessonContext,
  before: LessonState,
  action: LessonAction,
  moment: Moment,
): [LessonState, ...Effect[]] {
  const { lesson, game, company } = context;
  if (action.type === "jump") {
    const [jumped, ...effects] = jump(context, action.step, moment);
    return [...update(context, jumped, { type: "tick" }, moment), ...effects];
  }
  let state = before;
  const effects: Effect[] = [];
  const toBoard = (boards: object, changes?: Partial<LessonState>) => {
    const [board, ...more] = game.board.update(state.board, boards, company, moment);
    state = { ...state, ...changes, board };
    effects.push(...more);
  };
  if (action.type === "stray") {
    if (!state.asking) return [state];
    return [
      { ...state, strayed: true },
      { do: "speak", text: wordsOf(lesson.steps[state.step], game, company) },
    ];
  }
  if (action.type !== "next") toBoard(action);
  else if (state.asking) {
    toBoard({ type: "point", move: null }, { step: state.step + 1, frame: 0, asking: false, strayed: false });
    const over = state.step === lesson.steps.length;
    effects.push({ do: "speak", text: over ? t("lesson.won") : "" });
    if (over) effects.push({ do: "focus", selector: ".results h1" });
  }
  const step = lesson.steps[state.step];
  while (step && !state.asking && !game.board.busy(state.board) && moment.now >= state.pausedUntil) {
    const frame = step.frames[state.frame];
    if (frame) {
      const pause = state.frame + 1 < step.frames.length ? (game.lesson?.pauseMs ?? 0) : 0;
      const narration = game.lesson
        ? frame.events.map((event) => game.tell(event, company.seats)).join(" ")
        : "";
      toBoard(frame, { frame: state.frame + 1, pausedUntil: pause && moment.now + pause, narration });
    } else {
      toBoard({ type: "point", move: step.move }, { asking: true });
      effects.push(
        { do: "announce", text: wordsOf(step, game, company) },
        { do: "focus", selector: step.move ? ".pointed" : ".next" },
      );
    }
  }
  if (!state.asking) return [state, ...effects];
  // The board may tell what has happened, but only the teacher says what to do.
  const silent = effects.filter((effect) => effect.do !== "speak");
  if (before.asking && before.step === state.step) return [state, ...silent];
  const told = effects.flatMap((effect) => (effect.do === "speak" && effect.news ? [effect] : [])).at(-1);
  const text = [told?.news, wordsOf(step, game, company)].filter(Boolean).join(" ");
  return [state, ...silent, { do: "speak", text, call: told?.call }];
}

// One puzzle's state: it asks, plays an answer out, and gives its verdict, until the answer is right.

import { t } from "../../../lib/i18n";
import { forAChild } from "../../../lib/prefs";
import type { SeatView } from "../../../lib/protocol";
import type { Item } from "../../../lib/runs";
import type { Effect, Moment } from "../../../lib/store";
import { effectsOf } from "../beats";
import type { Size } from "../layout";
import type { Attempt, Move, Puzzle } from "../protocol";
import type { PuzzleBeat, PuzzleScene } from "./beats";
import { playOut, question } from "./beats";
import { verdictOf } from "./verdict";

/** After so many wrong answers, the hand shows a child the right one. */
const MISSES_BEFORE_HELP = 2;

/** Where a puzzle stands among the others. */
export type Standing = {
  /** At its grade, by now. The daily one has none. */
  stars: number | null;
  /** Whether it has added one. */
  earned: boolean;
  /** Whether the menu comes next, and not another puzzle. */
  last: boolean;
};

export type State = {
  puzzle: Puzzle;
  standing: Standing;
  seats: SeatView[];
  size: Size | null;
  scene: PuzzleScene;
  /** The answer that is being played out or judged. Without one, it asks. */
  attempt: Attempt | null;
  /** Those of that answer that are still to come. */
  beats: PuzzleBeat[];
  /** 0 when no beat is being held. */
  heldUntil: number;
  /** The wrong picks so far, each once. */
  missed: Array<number | null>;
  /** Whether the hand points at the answer. */
  helped: boolean;
  /** Spent looking at the question, before `askedAt`. */
  thoughtMs: number;
  /** Null while the question is not in view. */
  askedAt: number | null;
  /** Whether its run has been handed over. */
  saved: boolean;
};

export type Action =
  | { type: "choose"; move: Move }
  | { type: "measured"; size: Size }
  | { type: "scored"; standing: Standing }
  | { type: "away"; hidden: boolean }
  | { type: "ask" | "help" | "leave" | "skip" | "tick" };

/** What a "send" effect hands over to be saved. */
export type Outcome = { score: number; items: Item[] };

export type Next = [State, ...Array<Effect<Outcome, Action>>];

export function begin(puzzle: Puzzle, seats: SeatView[], standing: Standing): State {
  return {
    puzzle,
    standing,
    seats,
    size: null,
    scene: question(puzzle),
    attempt: null,
    beats: [],
    heldUntil: 0,
    missed: [],
    helped: false,
    thoughtMs: 0,
    askedAt: null,
    saved: false,
  };
}

export function busy({ beats }: State) {
  return beats.length > 0;
}

export function wakeAt({ heldUntil }: State) {
  return heldUntil || Infinity;
}

export function update(state: State, action: Action, { now, hurried }: Moment): Next {
  const [obeyed, ...effects] = obey(state, action, now);
  const [next, ...shown] = advance(obeyed, now, hurried || action.type === "skip");
  return [next, ...effects, ...shown];
}

function obey(state: State, action: Action, now: number): Next {
  switch (action.type) {
    case "measured":
      return [{ ...state, size: action.size }];
    case "scored":
      return [{ ...state, standing: action.standing }];
    case "ask":
      return busy(state) || state.attempt?.verdict === "won" ? [state] : ask(state, now);
    case "choose":
      return state.attempt || action.move.type !== "pick" ? [state] : answer(state, action.move.coop, now);
    case "help":
      return state.attempt ? [state] : [{ ...state, helped: true }, focusOnAPick(true)];
    case "away":
      return [{ ...stopClock(state, now), askedAt: action.hidden || state.attempt ? null : now }];
    case "leave":
      return state.missed.length ? save(stopClock(state, now)) : [state];
    default:
      return [state];
  }
}

function focusOnAPick(helped: boolean): Effect {
  return { do: "focus", selector: helped ? ".pointed" : ".hand .pickable" };
}

function stopClock(state: State, now: number): State {
  return { ...state, thoughtMs: state.thoughtMs + now - (state.askedAt ?? now), askedAt: null };
}

function ask(state: State, now: number): Next {
  const helped = state.helped || (forAChild() && state.missed.length >= MISSES_BEFORE_HELP);
  const text = t(state.missed.length ? "turkey.practice.ask.again" : "turkey.practice.voice");
  return [
    { ...state, scene: question(state.puzzle), attempt: null, helped, askedAt: state.askedAt ?? now },
    { do: "announce", text },
    { do: "speak", text },
    focusOnAPick(helped),
  ];
}

function answer(before: State, coop: number | null, now: number): Next {
  const attempt = before.puzzle.answers.find((each) => each.coop === coop);
  if (!attempt) return [before];
  const state = { ...stopClock(before, now), attempt, beats: playOut(before.puzzle, attempt, before.seats) };
  const [next, ...effects] =
    attempt.verdict === "won" ? save(state) : [{ ...state, missed: [...new Set([...state.missed, coop])] }];
  return [next, { do: "speak", text: "" }, ...effects];
}

/** Once for each puzzle. */
function save(state: State): Next {
  if (state.saved) return [state];
  const { puzzle, thoughtMs, missed, helped } = state;
  const command: Outcome = {
    score: missed.length || helped ? 0 : 1,
    items: [[puzzle.idea, thoughtMs, missed.length, helped ? 1 : 0]],
  };
  return [
    { ...state, saved: true },
    { do: "send", command, reply: { type: "tick" } },
  ];
}

/** Goes on until a beat has to be held, or the verdict is due. */
function advance(state: State, now: number, hurried: boolean): Next {
  const { puzzle, attempt, seats } = state;
  if (!attempt || !busy(state) || (now < state.heldUntil && !hurried)) return [state];
  let { scene } = state;
  const effects: Effect[] = [];
  for (const [index, beat] of state.beats.entries()) {
    const { ms, told = [] } = beat;
    scene = beat.scene;
    for (const text of told) effects.push({ do: "announce", text });
    if (hurried || !ms) continue;
    effects.push(...effectsOf(beat));
    return [{ ...state, scene, beats: state.beats.slice(index + 1), heldUntil: now + ms }, ...effects];
  }
  const { title, reason } = verdictOf(puzzle, attempt, seats);
  const text = `${title} ${reason}`;
  return [
    { ...state, scene, beats: [], heldUntil: 0 },
    ...effects,
    { do: "sound", name: attempt.verdict === "won" ? "win" : "wrong" },
    { do: "announce", text },
    { do: "speak", text },
    { do: "focus", selector: ".verdict .button" },
  ];
}

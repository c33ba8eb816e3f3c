// One puzzle's state: it asks, plays an answer out, and gives its verdict, until the answer is right.

/** @import { Item } from "../../../lib/progress.js" */
/** @import { Effect, Moment } from "../../../lib/store.js" */
/** @import { SeatView } from "../../../net/protocol" */
/** @import { Size } from "../layout.js" */
/** @import { Attempt, Move, Puzzle } from "../types" */
/** @import { PuzzleScene, Shot } from "./acting.js" */
import { t } from "../../../lib/i18n.js";
import { forAChild } from "../../../lib/prefs.js";
import { playOut, question } from "./acting.js";
import { verdictOf } from "./verdict.js";

/** After so many wrong answers, the hand shows a child the right one. */
const MISSES_BEFORE_HELP = 2;

/**
 * @typedef {object} State
 * @property {Puzzle} puzzle
 * @property {SeatView[]} seats
 * @property {Size | null} size
 * @property {PuzzleScene} scene
 * @property {Attempt | null} attempt The answer that is being played out or judged. Without one, it asks.
 * @property {Shot[]} shots Those of that answer that are still to come.
 * @property {number} heldUntil 0 when no shot is being held.
 * @property {Array<number | null>} missed The wrong picks so far, each once.
 * @property {boolean} helped Whether the hand points at the answer.
 * @property {number} thoughtMs Spent looking at the question, before `askedAt`.
 * @property {number | null} askedAt Null while the question is not in view.
 * @property {boolean} kept Whether its run has been handed over.
 *
 * @typedef {{ type: "choose", move: Move } | { type: "measured", size: Size } | { type: "away", hidden: boolean }
 *   | { type: "ask" | "help" | "leave" | "skip" | "tick" }} Action
 * @typedef {{ score: number, items: Item[] }} Outcome What a "send" effect hands over to be kept.
 * @typedef {[State, ...Array<Effect<Outcome, Action>>]} Next
 */

/** @param {Puzzle} puzzle @param {SeatView[]} seats @returns {State} */
export function begin(puzzle, seats) {
  return {
    puzzle,
    seats,
    size: null,
    scene: question(puzzle),
    attempt: null,
    shots: [],
    heldUntil: 0,
    missed: [],
    helped: false,
    thoughtMs: 0,
    askedAt: null,
    kept: false,
  };
}

/** @param {State} state */
export function busy({ shots }) {
  return shots.length > 0;
}

/** @param {State} state */
export function wakeAt({ heldUntil }) {
  return heldUntil || Infinity;
}

/** @param {State} state @param {Action} action @param {Moment} moment @returns {Next} */
export function update(state, action, { now, hurried }) {
  const [obeyed, ...effects] = obey(state, action, now);
  const [next, ...shown] = advance(obeyed, now, hurried || action.type === "skip");
  return [next, ...effects, ...shown];
}

/** @param {State} state @param {Action} action @param {number} now @returns {Next} */
function obey(state, action, now) {
  switch (action.type) {
    case "measured":
      return [{ ...state, size: action.size }];
    case "ask":
      return busy(state) || state.attempt?.verdict === "won" ? [state] : ask(state, now);
    case "choose":
      return state.attempt || action.move.type !== "pick" ? [state] : answer(state, action.move.coop, now);
    case "help":
      return state.attempt ? [state] : [{ ...state, helped: true }, focusOnAPick(true)];
    case "away":
      return [{ ...stopClock(state, now), askedAt: action.hidden || state.attempt ? null : now }];
    case "leave":
      return state.missed.length ? keep(stopClock(state, now)) : [state];
    default:
      return [state];
  }
}

/** @param {boolean} helped @returns {Effect} */
function focusOnAPick(helped) {
  return { do: "focus", selector: helped ? ".pickable.pointed, .diet.advised" : ".pickable" };
}

/** @param {State} state @param {number} now @returns {State} */
function stopClock(state, now) {
  return { ...state, thoughtMs: state.thoughtMs + now - (state.askedAt ?? now), askedAt: null };
}

/** @param {State} state @param {number} now @returns {Next} */
function ask(state, now) {
  const helped = state.helped || (forAChild() && state.missed.length >= MISSES_BEFORE_HELP);
  const text = t(state.missed.length ? "turkey.practice.ask.again" : "turkey.practice.voice");
  return [
    { ...state, scene: question(state.puzzle), attempt: null, helped, askedAt: state.askedAt ?? now },
    { do: "announce", text },
    { do: "speak", text },
    focusOnAPick(helped),
  ];
}

/** @param {State} before @param {number | null} coop @param {number} now @returns {Next} */
function answer(before, coop, now) {
  const attempt = before.puzzle.answers.find((each) => each.coop === coop);
  if (!attempt) return [before];
  const state = { ...stopClock(before, now), attempt, shots: playOut(before.puzzle, attempt, before.seats) };
  const [next, ...effects] =
    attempt.verdict === "won" ? keep(state) : [{ ...state, missed: [...new Set([...state.missed, coop])] }];
  return [next, { do: "speak", text: "" }, ...effects];
}

/** Once for each puzzle. @param {State} state @returns {Next} */
function keep(state) {
  if (state.kept) return [state];
  const { puzzle, thoughtMs, missed, helped } = state;
  /** @type {Outcome} */
  const command = {
    score: missed.length || helped ? 0 : 1,
    items: [[puzzle.idea, thoughtMs, missed.length, helped ? 1 : 0]],
  };
  return [
    { ...state, kept: true },
    { do: "send", command, reply: { type: "tick" } },
  ];
}

/** Goes on until a shot has to be held, or the verdict is due. @param {State} state @param {number} now @param {boolean} hurried @returns {Next} */
function advance(state, now, hurried) {
  const { puzzle, attempt, seats } = state;
  if (!attempt || !busy(state) || (now < state.heldUntil && !hurried)) return [state];
  let { scene } = state;
  /** @type {Effect[]} */
  const effects = [];
  for (const [index, shot] of state.shots.entries()) {
    const { ms, told, sound, speech, flight } = shot;
    scene = shot.scene;
    if (told) effects.push({ do: "announce", text: told });
    if (hurried || !ms) continue;
    if (sound) effects.push({ do: "sound", name: sound });
    if (speech) effects.push({ do: "speak", text: speech });
    if (flight) effects.push(flight);
    return [{ ...state, scene, shots: state.shots.slice(index + 1), heldUntil: now + ms }, ...effects];
  }
  const { title, reason } = verdictOf(puzzle, attempt, seats);
  const text = `${title} ${reason}`;
  return [
    { ...state, scene, shots: [], heldUntil: 0 },
    ...effects,
    { do: "sound", name: attempt.verdict === "won" ? "win" : "wrong" },
    { do: "announce", text },
    { do: "speak", text },
    { do: "focus", selector: ".verdict .button" },
  ];
}

// One run of a drill: a level, or a rush. The engine has said which card fits; this keeps the time and the count.

import { figuresOf } from "../../../lib/figures";
import { t } from "../../../lib/i18n";
import type { Reason } from "../../../lib/protocol";
import type { Item } from "../../../lib/runs";
import type { Effect, Moment } from "../../../lib/store";
import { nextSecond } from "../../../table/clocks";
import { cardName } from "../pieces";
import type { Box } from "../places";
import { type Choice, type Drill, SLIDE_MS } from "../protocol";
import { soundsOf, type Trip } from "../trip";
import { callOf, mistakeInFull, mistakeLine } from "../words";

const COUNTDOWN_MS = 3000;
/** In a level the right card stays for longer than a table's beat, with its difference marked. */
const ADMIRED_MS = 1500;
const HELP_AFTER_MS = 10_000;
const HELP_AFTER_WRONG = 2;
/** A finger may still be on its way to a card, where the buttons will be. */
const BUTTONS_AFTER_MS = 900;

export type State = {
  phase: "intro" | "countdown" | "looking" | "carrying" | "over";
  /** On a clock that stops while the run is paused, like every time here. */
  now: number;
  /** How far that clock is behind the page's. */
  lost: number;
  paused: boolean;
  /** When the countdown, the basket's trip or the wait for the buttons ends. */
  until: number;
  /** Infinity for a level, and while a rush's clock is stopped. */
  endsAt: number;
  /** On that clock when it stopped. It runs only while there is a card to look for. */
  left: number | null;
  /** When the basket was painted. */
  shownAt: number | null;
  /** The places tried at this basket. */
  wrong: number[];
  unlockedAt: number;
  helped: boolean;
  solved: number;
  items: Item[];
  box: Box | null;
};

export type Action =
  | { type: "tick" | "start" | "pause" | "resume" }
  | { type: "painted"; solved: number }
  | { type: "resize"; box: Box }
  | { type: "touch"; place: number; time: number };

export type Outcome = [State, ...Effect[]];

export const START: State = {
  phase: "intro",
  now: 0,
  lost: 0,
  paused: false,
  until: 0,
  endsAt: Infinity,
  left: null,
  shownAt: null,
  wrong: [],
  unlockedAt: 0,
  helped: false,
  solved: 0,
  items: [],
  box: null,
};

export function isPlaying({ phase }: State) {
  return phase !== "intro" && phase !== "over";
}

export function basketAt({ baskets }: Drill, index: number) {
  return baskets[index % baskets.length];
}

/** The one on the counter. */
export function shownBasket(drill: Drill, { phase, solved }: State) {
  return basketAt(drill, phase === "carrying" ? solved - 1 : solved);
}

export function tripOf({ phase, until, now }: State): Trip | null {
  return phase === "carrying" ? { seat: 0, returning: now >= until - SLIDE_MS } : null;
}

export function mistakeOf({ extra, missing }: Choice): Reason {
  return { code: "wrong_card", params: { extra, missing } };
}

/** A level's stars, or a rush's baskets. */
export function scoreOf(drill: Drill, { items, solved }: State) {
  if (drill.length_ms) return solved;
  const { wrong, helped, ms } = figuresOf(items);
  return drill.stars.filter(
    (star) => wrong <= star.wrong && helped <= star.helped && ms <= (star.median_ms ?? Infinity),
  ).length;
}

export function update(drill: Drill, before: State, action: Action, moment: Moment): Outcome {
  const clock = before.paused ? { lost: moment.now - before.now } : { now: moment.now - before.lost };
  const timed = { ...before, ...clock };
  // A touch counts by when it was made, which may be just before the time ran out.
  const [state, ...effects] = obey(drill, timed, action);
  const [later, ...more] = followTheClock(drill, state, moment);
  return [later, ...effects, ...more, ...soundsOf(tripOf(before), tripOf(later))];
}

function obey(drill: Drill, state: State, action: Action): Outcome {
  switch (action.type) {
    case "start":
      if (state.phase !== "intro") return [state];
      return [
        { ...state, phase: "countdown", until: state.now + (drill.length_ms ? COUNTDOWN_MS : 0) },
        { do: "speak", text: "" },
      ];
    case "pause":
      return [{ ...state, paused: isPlaying(state) }];
    case "resume":
      return [
        { ...state, paused: false },
        { do: "focus", selector: ".held.playable" },
      ];
    case "painted":
      return [action.solved === state.solved ? { ...state, shownAt: state.shownAt ?? state.now } : state];
    case "resize":
      return [
        { ...state, box: action.box },
        { do: "focus", selector: ".held" },
      ];
    case "touch":
      return touch(drill, state, action.place, action.time - state.lost);
    case "tick":
      return [state];
  }
}

function touch(drill: Drill, state: State, place: number, time: number): Outcome {
  const { phase, shownAt, wrong, solved } = state;
  if (phase !== "looking" || state.paused || shownAt === null || wrong.includes(place)) return [state];
  if (time < Math.max(shownAt + drill.timing.too_soon_ms, state.unlockedAt) || time > state.endsAt)
    return [state];
  const basket = basketAt(drill, solved);
  if (place !== basket.answer)
    return [
      { ...state, wrong: [...wrong, place], unlockedAt: time + drill.timing.lock_ms },
      { do: "sound", name: "wrong" },
      { do: "announce", text: mistakeInFull(mistakeOf(basket.hand[place])) },
      { do: "speak", text: mistakeLine(mistakeOf(basket.hand[place])) },
    ];
  const items = [...state.items, itemOf(drill, state, time)];
  const until = state.now + (drill.length_ms ? drill.timing.beat_ms : ADMIRED_MS);
  const left = state.endsAt - state.now;
  return [
    { ...state, phase: "carrying", until, endsAt: Infinity, left, items, solved: solved + 1 },
    { do: "sound", name: "till" },
    { do: "speak", text: callOf(basket), call: callOf(basket) },
  ];
}

function itemOf(drill: Drill, { solved, shownAt, wrong, helped }: State, time: number): Item {
  return [basketAt(drill, solved).call, time - Number(shownAt), wrong.length, helped ? 1 : 0];
}

/** A rush measures, so it gives no help. */
function helpAt(drill: Drill, { phase, shownAt, wrong, helped, unlockedAt }: State) {
  if (drill.length_ms || phase !== "looking" || shownAt === null || helped) return Infinity;
  return wrong.length >= HELP_AFTER_WRONG ? unlockedAt : Math.max(shownAt + HELP_AFTER_MS, unlockedAt);
}

function followTheClock(drill: Drill, state: State, { hurried }: Moment): Outcome {
  const { phase, now, until, solved } = state;
  if (state.paused || !isPlaying(state)) return [state];
  if (now >= state.endsAt) {
    // Wrong cards count even at a basket that was never solved.
    const unsolved = phase === "looking" && state.wrong.length ? [itemOf(drill, state, state.endsAt)] : [];
    return finish(drill, { ...state, items: [...state.items, ...unsolved] });
  }
  if (phase === "looking") return [now >= helpAt(drill, state) ? { ...state, helped: true } : state];
  // A rush keeps its beat for everyone, so that all take the same test.
  if (now < until && !(hurried && phase === "carrying" && !drill.length_ms)) return [state];
  if (drill.length_ms ? (state.left ?? 1) <= 0 : solved === drill.baskets.length) return finish(drill, state);
  const endsAt = now + (state.left ?? drill.length_ms ?? Infinity);
  return [
    { ...state, phase: "looking", endsAt, shownAt: null, wrong: [], helped: false },
    { do: "await_paint", reply: { type: "painted", solved } },
    { do: "announce", text: t("market.basket", { goods: cardName(basketAt(drill, solved).goods) }) },
    { do: "focus", selector: ".held" },
  ];
}

export function verdictOf(drill: Drill, state: State) {
  const count = scoreOf(drill, state);
  if (drill.length_ms) return t(count ? "market.practice.filled" : "market.practice.filled.none", { count });
  return t(count ? "market.practice.earned" : "market.practice.earned.none", { count });
}

/** What stood between this run and the next star. */
export function adviceOf(drill: Drill, state: State) {
  const [star, { wrong, helped }] = [drill.stars[scoreOf(drill, state)], figuresOf(state.items)];
  if (!star) return "";
  return t(
    `market.practice.advice.${wrong > star.wrong ? "look" : helped > star.helped ? "alone" : "quicker"}`,
  );
}

function finish(drill: Drill, state: State): Outcome {
  return [
    { ...state, phase: "over", until: state.now + BUTTONS_AFTER_MS },
    { do: "sound", name: scoreOf(drill, state) ? "win" : "bell" },
    { do: "speak", text: `${verdictOf(drill, state)} ${adviceOf(drill, state)}`.trim() },
    { do: "focus", selector: ".verdict" },
  ];
}

/** On the page's clock. */
export function wakeAt(drill: Drill, state: State) {
  const { phase, now, until, endsAt, unlockedAt } = state;
  if (state.paused) return Infinity;
  const counted = phase === "over" ? [] : [phase === "countdown" ? until : 0, unlockedAt, endsAt];
  const seconds = counted.filter(Number.isFinite).map((ends) => nextSecond(ends, now));
  return (
    state.lost +
    Math.min(
      ...[until, phase === "carrying" ? until - SLIDE_MS : 0, helpAt(drill, state), ...seconds].filter(
        (time) => time > now,
      ),
    )
  );
}

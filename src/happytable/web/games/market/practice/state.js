// One run of a drill: a level, or a rush. The engine has said which card fits; this keeps the time and the count.

/** @import { Item } from "../../../lib/progress.js" */
/** @import { Effect, Moment } from "../../../lib/store.js" */
/** @import { Box } from "../places.js" */
/** @import { Drill } from "../types" */
import { nextSecond } from "../../../lib/clocks.js";
import { figuresOf } from "../../../lib/figures.js";
import { t } from "../../../lib/i18n.js";
import { cardName } from "../pieces.js";
import { callOf, mistakeInFull, mistakeLine } from "../words.js";

const COUNTDOWN_MS = 3000;
/** In a level the right card stays for a moment, with its difference marked. A rush does not wait. */
const ADMIRED_MS = 1300;
const HELP_AFTER_MS = 10_000;
const HELP_AFTER_WRONG = 2;
/** A finger may still be on its way to a card, where the buttons will be. */
const BUTTONS_AFTER_MS = 900;

/**
 * @typedef {object} State
 * @property {"intro" | "countdown" | "looking" | "admiring" | "over"} phase
 * @property {number} now On a clock that stops while the run is paused, like every time here.
 * @property {number} lost How far that clock is behind the page's.
 * @property {boolean} paused
 * @property {number} until When the countdown, the admiring or the wait for the buttons ends.
 * @property {number} calledUntil The last call shows till then.
 * @property {number} endsAt Infinity for a level.
 * @property {number | null} shownAt When the basket was painted.
 * @property {number[]} wrong The places tried at this basket.
 * @property {number} unlockedAt
 * @property {boolean} helped
 * @property {number} solved
 * @property {Item[]} items
 * @property {Box | null} box
 *
 * @typedef {{ type: "tick" | "start" | "pause" | "resume" }
 *   | { type: "painted", solved: number }
 *   | { type: "resize", box: Box }
 *   | { type: "touch", place: number, time: number }} Action
 * @typedef {[State, ...Effect[]]} Outcome
 */

/** @type {State} */
export const START = {
  phase: "intro",
  now: 0,
  lost: 0,
  paused: false,
  until: 0,
  calledUntil: 0,
  endsAt: Infinity,
  shownAt: null,
  wrong: [],
  unlockedAt: 0,
  helped: false,
  solved: 0,
  items: [],
  box: null,
};

/** @param {Drill} drill @param {number} index */
export function basketAt({ baskets }, index) {
  return baskets[index % baskets.length];
}

/** The one on the counter. @param {Drill} drill @param {State} state */
export function shownBasket(drill, { phase, solved }) {
  return basketAt(drill, phase === "admiring" ? solved - 1 : solved);
}

/** @param {import("../types").Choice} choice */
export function mistakeOf({ extra, missing }) {
  return /** @type {import("../../../net/protocol").Reason} */ ({
    code: "wrong_card",
    params: { extra, missing },
  });
}

/** A level's stars, or a rush's baskets. @param {Drill} drill @param {State} state */
export function scoreOf(drill, { items, solved }) {
  if (drill.length_ms) return solved;
  const { wrong, helped, ms } = figuresOf(items);
  return drill.stars.filter(
    (star) => wrong <= star.wrong && helped <= star.helped && ms <= (star.median_ms ?? Infinity),
  ).length;
}

/** @param {Drill} drill @param {State} before @param {Action} action @param {Moment} moment @returns {Outcome} */
export function update(drill, before, action, moment) {
  const clock = before.paused ? { lost: moment.now - before.now } : { now: moment.now - before.lost };
  const timed = { ...before, ...clock };
  // A touch counts by when it was made, which may be just before the time ran out.
  const [state, ...effects] = obey(drill, timed, action);
  const [later, ...more] = followTheClock(drill, state, moment);
  return [later, ...effects, ...more];
}

/** @param {Drill} drill @param {State} state @param {Action} action @returns {Outcome} */
function obey(drill, state, action) {
  switch (action.type) {
    case "start":
      if (state.phase !== "intro") return [state];
      return [
        { ...state, phase: "countdown", until: state.now + (drill.length_ms ? COUNTDOWN_MS : 0) },
        { do: "speak", text: "" },
      ];
    case "pause":
      return [{ ...state, paused: state.phase !== "intro" && state.phase !== "over" }];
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

/** @param {Drill} drill @param {State} state @param {number} place @param {number} time @returns {Outcome} */
function touch(drill, state, place, time) {
  const { phase, shownAt, wrong, solved } = state;
  if (phase !== "looking" || state.paused || shownAt === null || wrong.includes(place)) return [state];
  if (time < Math.max(shownAt + drill.penalties.too_soon_ms, state.unlockedAt) || time > state.endsAt)
    return [state];
  const basket = basketAt(drill, solved);
  if (place !== basket.answer)
    return [
      { ...state, wrong: [...wrong, place], calledUntil: 0, unlockedAt: time + drill.penalties.lock_ms },
      { do: "sound", name: "wrong" },
      { do: "announce", text: mistakeInFull(mistakeOf(basket.hand[place])) },
      { do: "speak", text: mistakeLine(mistakeOf(basket.hand[place])) },
    ];
  const items = [...state.items, itemOf(drill, state, time)];
  const until = state.now + (drill.length_ms ? 0 : ADMIRED_MS);
  return [
    { ...state, phase: "admiring", until, calledUntil: state.now + ADMIRED_MS, items, solved: solved + 1 },
    { do: "sound", name: "till" },
    { do: "speak", text: callOf(basket) },
  ];
}

/** @param {Drill} drill @param {State} state @param {number} time @returns {Item} */
function itemOf(drill, { solved, shownAt, wrong, helped }, time) {
  return [basketAt(drill, solved).call, time - Number(shownAt), wrong.length, helped ? 1 : 0];
}

/** A rush measures, so it gives no help. @param {Drill} drill @param {State} state */
function helpAt(drill, { phase, shownAt, wrong, helped, unlockedAt }) {
  if (drill.length_ms || phase !== "looking" || shownAt === null || helped) return Infinity;
  return wrong.length >= HELP_AFTER_WRONG ? unlockedAt : Math.max(shownAt + HELP_AFTER_MS, unlockedAt);
}

/** @param {Drill} drill @param {State} state @param {Moment} moment @returns {Outcome} */
function followTheClock(drill, state, { hurried }) {
  const { phase, now, until, solved } = state;
  if (state.paused || phase === "intro" || phase === "over") return [state];
  if (now >= state.endsAt) {
    // Wrong cards count even at a basket that was never solved.
    const unsolved = phase === "looking" && state.wrong.length ? [itemOf(drill, state, state.endsAt)] : [];
    return finish(drill, { ...state, items: [...state.items, ...unsolved] });
  }
  if (phase === "looking") return [now >= helpAt(drill, state) ? { ...state, helped: true } : state];
  if (now < until && !(hurried && phase === "admiring")) return [state];
  if (!drill.length_ms && solved === drill.baskets.length) return finish(drill, state);
  const endsAt = phase === "countdown" && drill.length_ms ? now + drill.length_ms : state.endsAt;
  return [
    { ...state, phase: "looking", endsAt, shownAt: null, wrong: [], helped: false },
    { do: "await_paint", reply: { type: "painted", solved } },
    { do: "announce", text: t("market.basket", { goods: cardName(basketAt(drill, solved).goods) }) },
    { do: "focus", selector: ".held" },
  ];
}

/** @param {Drill} drill @param {State} state */
export function verdictOf(drill, state) {
  const count = scoreOf(drill, state);
  if (drill.length_ms) return t(count ? "market.practice.filled" : "market.practice.filled.none", { count });
  return t(count ? "market.practice.earned" : "market.practice.earned.none", { count });
}

/** What stood between this run and the next star. @param {Drill} drill @param {State} state */
export function adviceOf(drill, state) {
  const [star, { wrong, helped }] = [drill.stars[scoreOf(drill, state)], figuresOf(state.items)];
  if (!star) return "";
  return t(
    `market.practice.advice.${wrong > star.wrong ? "look" : helped > star.helped ? "alone" : "quicker"}`,
  );
}

/** @param {Drill} drill @param {State} state @returns {Outcome} */
function finish(drill, state) {
  return [
    { ...state, phase: "over", until: state.now + BUTTONS_AFTER_MS },
    { do: "sound", name: scoreOf(drill, state) ? "win" : "bell" },
    { do: "speak", text: `${verdictOf(drill, state)} ${adviceOf(drill, state)}`.trim() },
    { do: "focus", selector: ".verdict" },
  ];
}

/** On the page's clock. @param {Drill} drill @param {State} state */
export function wakeAt(drill, state) {
  const { phase, now, until, endsAt, unlockedAt } = state;
  if (state.paused) return Infinity;
  const counted = phase === "over" ? [] : [phase === "countdown" ? until : 0, unlockedAt, endsAt];
  const seconds = counted.filter(Number.isFinite).map((ends) => nextSecond(ends, now));
  return (
    state.lost +
    Math.min(...[until, state.calledUntil, helpAt(drill, state), ...seconds].filter((time) => time > now))
  );
}

// Turkey's state on the page: what is being acted out, and what to ask of whom.

/** @import { Limit } from "../../lib/clocks.js" */
/** @import { Effect, Moment } from "../../lib/store.js" */
/** @import { Reason } from "../../net/protocol" */
/** @import { BoardAction } from "../index.js" */
/** @import { Finale } from "./finale/index.js" */
/** @import { Size } from "./layout.js" */
/** @import { Stage } from "./stage.js" */
/** @import { Command, HintGiven, Move, OwnView, Play, TurkeySettings } from "./types" */
import { limitFrom, nextSecond } from "../../lib/clocks.js";
import { eventsOf, tellOfTimeOuts, timedOut } from "../../lib/events.js";
import { t } from "../../lib/i18n.js";
import { nameOf } from "../../lib/people.js";
import { isShared } from "./scene.js";
import { advance, EMPTY_STAGE } from "./stage.js";
import { tellFate } from "./words.js";

/** When time runs out, a finger may still be on its way to the old question. */
const MEANT_FOR_THE_LAST_TURN_MS = 500;
/** A young child has this long to decide alone before the hand points. */
const POINT_AFTER_MS = 4000;

/**
 * @typedef {{ seat: number, turn: number }} Turn
 *
 * @typedef {object} State
 * @property {Stage} stage
 * @property {Size | null} size Of the board, once it has been measured.
 * @property {Finale | null} finale Once it has been fetched. Without it the game goes straight to its results.
 * @property {number} now
 * @property {Array<Limit | null>} limits By seat.
 * @property {Record<number, { turn: number, move: Move } | undefined>} sent By seat: a move that the board does not show yet.
 * @property {Turn | null} looking On a shared device, who has asked to see. Never stored.
 * @property {HintGiven | null} hint
 * @property {Move | null} pointed By a lesson.
 * @property {string} prompted Names the last question that was put to a player.
 * @property {number} pointAt When the hand comes to help with that question, if it is a young child's; else 0.
 * @property {OwnView | null} readied The last view for which the table was told to start or set back the clock.
 * @property {number} deafUntil
 *
 * @typedef {Play | HintGiven | BoardAction<Move>
 *   | { type: "choose", turn: number, move: Move }
 *   | ({ type: "look", on: boolean } & Turn)
 *   | { type: "reveal" }
 *   | { type: "fetched", finale: Finale }
 *   | { type: "measured", size: Size }
 *   | { type: "ask_hint", seat: number }
 *   | { type: "answered", move?: Turn, refused?: Reason | null }} Action
 * @typedef {(action: Action) => void} Dispatch
 * @typedef {import("../index.js").Company<TurkeySettings, null>} Company
 * @typedef {[State, ...Array<Effect<Command, Action>>]} Outcome
 */

/** @type {State} */
export const START = {
  stage: EMPTY_STAGE,
  size: null,
  finale: null,
  now: 0,
  limits: [],
  sent: {},
  looking: null,
  hint: null,
  pointed: null,
  prompted: "",
  pointAt: 0,
  readied: null,
  deafUntil: 0,
};

/** @param {Turn | null | undefined} one @param {Turn | null | undefined} other */
export function sameTurn(one, other) {
  return Boolean(one && other && one.seat === other.seat && one.turn === other.turn);
}

/**
 * `decider` is the next seat on this device that has something to decide, and `owner` the one whose pile shows.
 * @param {State} state @param {Company} company @returns {{ decider?: OwnView, owner?: OwnView, curtained: boolean }}
 */
export function whoPlays(state, { seats }) {
  const play = state.stage.shown?.play;
  if (!play) return { curtained: false };
  const decider = busy(state)
    ? undefined
    : play.own.find(
        ({ seat, turn, choices }) => choices && state.sent[seat]?.turn !== turn && !seats[seat].bot,
      );
  const looker = sameTurn(state.looking, decider) ? decider : undefined;
  const owner = isShared(play, seats) ? looker : play.own[0];
  return { decider, owner, curtained: Boolean(decider) && play.view.farm.phase === "pick" && !owner };
}

/** @param {State} before @param {Action} action @param {Company} company @param {Moment} moment @returns {Outcome} */
export function update(before, action, company, moment) {
  const [obeyed, ...effects] = obey({ ...before, now: moment.now }, action, company);
  const skipping =
    action.type === "skip" || action.type === "away" || (action.type === "play" && action.fresh);
  const [stage, ...staged] = advance(
    obeyed.stage,
    company.seats,
    skipping ? { ...moment, hurried: true } : moment,
    obeyed.finale,
  );
  const [prompted, ...prompts] = prompt(lowerCurtain({ ...obeyed, stage }, company), company);
  const [state, ...readying] = startClock(prompted, company);
  const all = [...effects, ...staged, ...speakOfTheEnd(before, state, company), ...prompts, ...readying];
  // A lesson, which has no settings, speaks its own words.
  const taught = Object.keys(company.settings).length === 0;
  return [state, ...all.filter((effect) => !taught || effect.do !== "speak")];
}

/** It is told even when the rest of the ending is skipped. @param {State} before @param {State} state @param {Company} company @returns {Effect[]} */
function speakOfTheEnd(before, { stage }, { seats }) {
  const loser = stage.shown?.scene.slaughtered ?? null;
  const news = loser !== null && before.stage.shown?.scene.slaughtered === null;
  return news ? [{ do: "speak", text: tellFate(seats[loser]) }] : [];
}

/** A look lasts only while its owner has the device. After anything else they must ask again. @param {State} state @param {Company} company */
function lowerCurtain(state, company) {
  const { looking, sent, stage } = state;
  if (!looking) return state;
  const own = (stage.waiting.at(-1) ?? stage.shown?.play)?.own.find(({ seat }) => seat === looking.seat);
  const decided = !sameTurn(own, looking) || sent[looking.seat]?.turn === looking.turn;
  return decided || company.covered || company.seats[looking.seat].bot ? { ...state, looking: null } : state;
}

/** A player's time runs only while they can see the question. @param {State} state @param {Company} company @returns {Outcome} */
function startClock(state, company) {
  const { decider, curtained } = whoPlays(state, company);
  if (!decider || company.covered || decider === state.readied) return [state];
  const { seat, turn } = decider;
  if (curtained ? !state.limits[seat] : !decider.clock_waits) return [state];
  return [
    { ...state, readied: decider },
    { do: "send", command: { type: "ready", seat, turn, on: !curtained }, reply: { type: "tick" } },
  ];
}

/** @param {State} state @param {Action} action @param {Company} company @returns {Outcome} */
function obey(state, action, company) {
  switch (action.type) {
    case "play": {
      const limits = (action.view.clocks ?? []).map((clock, seat) =>
        limitFrom(clock, state.now, state.limits[seat]),
      );
      const late = action.fresh ? [] : timedOut(eventsOf(action), company.seats);
      const deafUntil = late.some(({ mine }) => mine)
        ? state.now + MEANT_FOR_THE_LAST_TURN_MS
        : state.deafUntil;
      const stage = { ...state.stage, waiting: [...state.stage.waiting, action] };
      return [{ ...state, limits, deafUntil, stage }, ...tellOfTimeOuts(late)];
    }
    case "recapped":
      return [{ ...state, stage: { ...state.stage, recap: { ...state.stage.recap, missed: false } } }];
    case "measured":
      return [{ ...state, size: action.size }];
    case "fetched":
      return [{ ...state, finale: action.finale }];
    case "hint":
      return [{ ...state, hint: action }];
    case "point":
      return [{ ...state, pointed: action.move }];
    case "away":
      return [{ ...state, looking: null }];
    case "look":
      if (state.now < state.deafUntil) return [state];
      return [{ ...state, looking: action.on ? { seat: action.seat, turn: action.turn } : null }];
    case "reveal":
      return [gathering(state) ? { ...state, stage: { ...state.stage, heldUntil: 0 } } : state];
    case "ask_hint":
      return [
        state,
        { do: "send", command: { type: "hint", seat: action.seat }, reply: { type: "answered" } },
      ];
    case "choose": {
      const { turn, move } = action;
      const { seat } = move;
      // A second tap can come before the frame that shows the first.
      if (!sameTurn(whoPlays(state, company).decider, { seat, turn }) || state.now < state.deafUntil)
        return [state];
      return [
        { ...state, sent: { ...state.sent, [seat]: { turn, move } } },
        {
          do: "send",
          command: { type: "move", seat, turn, move },
          reply: { type: "answered", move: { seat, turn } },
        },
        { do: "sound", name: "tap" },
        { do: "speak", text: "" },
      ];
    }
    case "skip":
      return [state, { do: "speak", text: "" }];
    case "answered": {
      const { move, refused } = action;
      if (!refused) return [state];
      const undone =
        move && state.sent[move.seat]?.turn === move.turn
          ? { ...state, sent: { ...state.sent, [move.seat]: undefined } }
          : state;
      return refused.code === "late" ? [undone] : [undone, { do: "explain", refused }];
    }
    default:
      return [state];
  }
}

/** Each new question is put once, by sound, in words and with the focus. @param {State} state @param {Company} company @returns {Outcome} */
function prompt(state, company) {
  const { decider, curtained } = whoPlays(state, company);
  const prompted = gathering(state)
    ? "gathering"
    : decider
      ? `${decider.seat} ${decider.turn} ${curtained}`
      : "";
  if (!prompted || company.covered) return [{ ...state, prompted: "", pointAt: 0 }];
  const again = prompted === state.prompted;
  const pointAt = asksAChild(state, company) ? (again && state.pointAt) || state.now + POINT_AFTER_MS : 0;
  const asked = { ...state, prompted, pointAt };
  if (again) return [asked];
  if (!decider) return [asked, { do: "speak", text: t("turkey.gather") }, { do: "focus", selector: ".lift" }];
  const picking = state.stage.shown?.play.view.farm.phase === "pick";
  return [
    asked,
    { do: "sound", name: "turn" },
    { do: "speak", text: spokenPrompt(state, company, decider.seat, curtained) },
    { do: "announce", text: status(state, company) },
    // Not the curtain's button: the player who has just picked may press Enter again.
    { do: "focus", selector: curtained ? ".plaque" : picking ? ".pickable" : ".option" },
  ];
}

/** It says what to do, and nothing of the player's cards or choices. @param {State} state @param {Company} company @param {number} seat @param {boolean} curtained */
function spokenPrompt({ stage }, { seats }, seat, curtained) {
  if (!stage.shown) return "";
  const [{ play }, name] = [stage.shown, nameOf(seats[seat])];
  if (curtained) return t("turkey.voice.curtain", { name });
  const text = t(`turkey.voice.${play.view.farm.phase}`);
  return isShared(play, seats) ? t("app.addressed", { name, text }) : text;
}

/** Whether the question is one that a young child on this device must answer. @param {State} state @param {Company} company */
function asksAChild(state, company) {
  const asked = gathering(state) ? state.stage.shown?.play.own : [whoPlays(state, company).decider];
  return Boolean(asked?.some((own) => own && company.seats[own.seat].young));
}

/** Whether a young child has waited long enough to be shown what to tap. @param {State} state */
export function helping({ pointAt, now }) {
  return pointAt > 0 && now >= pointAt;
}

/** @param {State} state @param {Company} company */
export function status(state, company) {
  const { shown } = state.stage;
  if (!shown) return "";
  if (gathering(state)) return t("turkey.all_picked");
  if (shown.scene.finale)
    return t(shown.scene.turnedUp === null ? "turkey.banner.thanksgiving" : "turkey.sets");
  if (busy(state)) return t("turkey.round", { n: shown.scene.round });
  const [{ farm }, { seats }, { decider }] = [shown.play.view, company, whoPlays(state, company)];
  if (decider) {
    const text = t(`turkey.do.${farm.phase}`, { count: farm.meal?.size, coop: farm.meal?.coop });
    return isShared(shown.play, seats)
      ? t("app.addressed", { name: nameOf(seats[decider.seat]), text })
      : text;
  }
  const picking = [...seats.keys()].filter((seat) => !farm.picked[seat]);
  const awaited = farm.phase === "pick" ? picking : [farm.meal?.seat ?? farm.farmer];
  if (awaited.length > 1) return t("turkey.wait.many", { count: awaited.length });
  return t(`turkey.wait.${farm.phase}`, { name: nameOf(seats[awaited[0]]) });
}

/** @param {State} state */
export function wakeAt({ stage, limits, pointAt, now }) {
  const next =
    stage.heldUntil || Math.min(...limits.map((limit) => (limit ? nextSecond(limit.ends, now) : Infinity)));
  return pointAt > now ? Math.min(next, pointAt) : next;
}

/** @param {State} state */
export function busy({ stage }) {
  return stage.waiting.length > 0;
}

/** Whether the reveal is waiting for everyone to look. @param {State} state */
export function gathering({ stage }) {
  return stage.heldUntil === Infinity;
}

/** @param {State} state */
export function ending(state) {
  const farm = state.stage.shown?.play.view.farm;
  return farm?.result && !busy(state) ? farm : null;
}

// What one player is in the middle of: a card chosen, a grab on its way, a mistake. All of it is pure functions.

/** @import { Effect } from "../../lib/store.js" */
/** @import { Reason } from "../../net/protocol" */
/** @import { Box, Places } from "./places.js" */
/** @import { Command, GrabCommand, Move, OwnView } from "./types" */
import { equal } from "../../lib/values.js";
import { INGREDIENTS } from "./pieces.js";
import { capacityFor, hold, placeOf } from "./places.js";
import { mistakeInFull } from "./words.js";

/** When time runs out and one task turns into another, a finger may still be on its way. */
const MEANT_FOR_THE_LAST_TASK_MS = 500;
const MISTAKE_SHOWN_MS = 3000;
/** These cost nothing and need no telling: the board already shows what happened. */
const UNREMARKABLE = ["late", "too_soon", "locked_out", "already_grabbed", "not_in_race", "stale"];

/**
 * @typedef {OwnView["task"]} Task
 * @typedef {{ race: number, place: number | null }} Reach A grab, or with no place a pass.
 *
 * @typedef {object} Panel
 * @property {Places} places
 * @property {Box | null} box The hand's, once it has been measured.
 * @property {number} capacity
 * @property {Task} task What the player can do now, counting what they have sent.
 * @property {string} decision Names the choice in front of them; a new one clears what was selected.
 * @property {number | null} selected A place.
 * @property {string[]} clearance
 * @property {{ turn: number, move: Move } | null} made A move that is shown as made before the table has answered.
 * @property {Reach | null} reaching Not yet answered.
 * @property {(Reach & { reason: Reason, until: number }) | null} mistake
 * @property {number} deafUntil
 *
 * @typedef {object} Situation All else that bears on one player.
 * @property {OwnView} own
 * @property {number | null} race
 * @property {{ race: number, at: number } | null} painted The race that they can see, and since when.
 * @property {boolean} supplier
 * @property {boolean} locked
 * @property {boolean} bot Whether a bot is standing in.
 * @property {boolean} mustCall
 * @property {number} now
 *
 * @typedef {{ type: "resize", box: Box }
 *   | { type: "touch", place: number, card: string[], time: number }
 *   | { type: "pass", time: number }
 *   | { type: "call", call: GrabCommand["call"], time: number }
 *   | { type: "give", to: number }
 *   | { type: "flip", ingredient: string }
 *   | { type: "supply" }
 *   | { type: "moved", turn: number, refused?: Reason | null }
 *   | { type: "reached", reach: Reach, refused?: Reason | null }} Gesture
 * @typedef {Gesture & { seat: number }} PanelAction
 * @typedef {[Panel, ...Array<Effect<Command, PanelAction>>]} Outcome
 */

/** @type {Panel} */
export const NEW_PANEL = {
  places: [],
  box: null,
  capacity: 0,
  task: null,
  decision: "",
  selected: null,
  clearance: [],
  made: null,
  reaching: null,
  mistake: null,
  deafUntil: 0,
};

/** Bring a panel into line with the game. @param {Panel} panel @param {Situation} situation @returns {Panel} */
export function follow(panel, situation) {
  const { own, race, now } = situation;
  const task = taskOf(panel, situation);
  const decision = `${task} ${task === "race" ? race : own.turn}`;
  const fresh = decision !== panel.decision;
  const overtaken = task && panel.task && task !== panel.task && panel.made?.turn !== own.turn;
  const places = hold(panel.places, own.hand);
  return {
    ...panel,
    ...(fresh && { decision, selected: null, clearance: [] }),
    task,
    places,
    capacity: panel.box ? capacityFor(panel.capacity, places, panel.box, fresh) : 0,
    // What differed was true of that basket only.
    mistake: panel.mistake?.race === race && now < panel.mistake.until ? panel.mistake : null,
    deafUntil: overtaken && own.clock ? now + MEANT_FOR_THE_LAST_TASK_MS : panel.deafUntil,
  };
}

/** @param {Panel} panel @param {Situation} situation @returns {Task} */
function taskOf({ reaching, made }, { own, race, bot, supplier }) {
  if (bot || (reaching && reaching.race === race)) return null;
  if (made?.turn !== own.turn) return own.task;
  return own.task === "give" && race !== null && !supplier ? "race" : null;
}

/** @param {Panel} panel @param {Situation} situation @param {string[]} card */
export function playable({ task }, { own, locked }, card) {
  if (task === "open") return Boolean(own.choices?.some((move) => equal(cardOf(move), card)));
  return task === "race" ? !locked : task === "give" || task === "offer";
}

/** @param {Move | null | undefined} move */
export function cardOf(move) {
  return move && "card" in move ? move.card : undefined;
}

/** At a checkout, the suggested card counts as chosen until another is. @param {Panel} panel @param {OwnView} own */
export function chosenPlace({ task, selected, places }, own) {
  return selected ?? (task === "give" ? placeOf(places, cardOf(own.suggestion)) : -1);
}

/** @param {Panel} panel */
function markOf({ task, selected, places, clearance }) {
  if (task === "clear") return clearance;
  return (task === "give" && selected !== null && places[selected]) || [];
}

/** Tells the table what has been chosen so far, for it to use if time runs out. @param {Panel} before @param {Panel} panel @param {OwnView} own @returns {Array<Effect<Command>>} */
export function marking(before, panel, { seat, turn, clock }) {
  const [old, card] = [before.decision === panel.decision ? markOf(before) : [], markOf(panel)];
  if (!clock || equal(old, card)) return [];
  return [{ do: "send", command: { type: "mark", seat, turn, card }, reply: { type: "tick" } }];
}

/**
 * A gesture may have been made on a frame that is already out of date, so each is checked against the task.
 * @param {Panel} panel @param {Gesture} gesture @param {Situation} situation @returns {Outcome}
 */
export function act(panel, gesture, situation) {
  const { task, selected, clearance } = panel;
  const { seat } = situation.own;
  switch (gesture.type) {
    case "resize":
      return [{ ...panel, box: gesture.box }];
    case "touch":
      return touch(panel, gesture, situation);
    case "pass":
      return task === "race" ? reach(panel, situation, { place: null, time: gesture.time }) : [panel];
    case "call":
      return task === "race" && selected !== null
        ? reach(panel, situation, { place: selected, ...gesture })
        : [panel];
    case "give": {
      const card = task === "give" && panel.places[chosenPlace(panel, situation.own)];
      return card ? make(panel, situation, { type: "give", seat, card, to: gesture.to }) : [panel];
    }
    case "flip":
      return [
        {
          ...panel,
          clearance: INGREDIENTS.filter((each) => clearance.includes(each) !== (each === gesture.ingredient)),
        },
      ];
    case "supply":
      return task === "clear" && clearance.length
        ? make(panel, situation, { type: "clear", seat, basket: clearance })
        : [panel];
    case "moved":
      return gesture.refused
        ? [
            { ...panel, made: panel.made?.turn === gesture.turn ? null : panel.made },
            ...explain(gesture.refused),
          ]
        : [panel];
    case "reached":
      return reached(panel, gesture.reach, gesture.refused ?? null, situation);
  }
}

/** @param {Panel} panel @param {Gesture & { type: "touch" }} touch @param {Situation} situation @returns {Outcome} */
function touch(panel, { place, card, time }, situation) {
  const { task } = panel;
  const { seat } = situation.own;
  if (!equal(panel.places[place], card) || !playable(panel, situation, card) || time < panel.deafUntil)
    return [panel];
  if (task === "open" || task === "offer") return make(panel, situation, { type: task, seat, card });
  if (task === "race" && !situation.mustCall) return reach(panel, situation, { place, time });
  return [
    { ...panel, selected: task === "race" && panel.selected === place ? null : place },
    { do: "focus", selector: `.panel-${seat} ${task === "give" ? ".takes" : ".calls button"}` },
  ];
}

/** @param {Panel} panel @param {Situation} situation @param {Move} move @returns {Outcome} */
function make(panel, { own: { seat, turn } }, move) {
  return [
    { ...panel, made: { turn, move } },
    { do: "send", command: { type: "move", seat, turn, move }, reply: { type: "moved", seat, turn } },
  ];
}

/**
 * It is for the basket that has been painted, which is the one that the player can see.
 * @param {Panel} panel @param {Situation} situation
 * @param {{ place: number | null, time: number, call?: GrabCommand["call"] }} touch With no place, a pass.
 * @returns {Outcome}
 */
function reach(panel, { own: { seat }, painted }, { place, time, call }) {
  if (!painted) return [panel];
  const [{ race }, ms] = [painted, Math.max(time - painted.at, 0)];
  const reaching = { race, place };
  /** @type {Command} */
  const command =
    place === null
      ? { type: "pass", seat, race, ms }
      : { type: "grab", seat, race, card: panel.places[place] ?? [], ms, call };
  return [
    { ...panel, reaching },
    { do: "send", command, reply: { type: "reached", seat, reach: reaching } },
    { do: "sound", name: "tap" },
  ];
}

/** @param {Panel} before @param {Reach} reach @param {Reason | null} reason @param {Situation} situation @returns {Outcome} */
function reached(before, reach, reason, { now, own }) {
  const panel = { ...before, reaching: equal(before.reaching, reach) ? null : before.reaching };
  if (reason?.code !== "wrong_card" && reason?.code !== "wrong_call") return [panel, ...explain(reason)];
  // A lesson has no clock, and its text explains the mistake for as long as the learner likes.
  const until = own.clock ? now + MISTAKE_SHOWN_MS : Infinity;
  return [
    { ...panel, selected: null, mistake: { ...reach, reason, until } },
    { do: "sound", name: "wrong" },
    { do: "announce", text: mistakeInFull(reason) },
  ];
}

/** @param {Reason | null} refused @returns {Effect[]} */
function explain(refused) {
  return refused && !UNREMARKABLE.includes(refused.code) ? [{ do: "explain", refused }] : [];
}

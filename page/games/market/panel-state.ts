// What one player is in the middle of: a card chosen, a grab on its way, a mistake. All of it is pure functions.

import type { Reason } from "../../lib/protocol";
import type { Effect } from "../../lib/store";
import { equal } from "../../lib/values";
import type { Box, Places } from "./places";
import { capacityFor, hold, placeOf } from "./places";
import type { Command, GrabCommand, Move, OwnView } from "./protocol";
import { INGREDIENTS } from "./protocol";
import { mistakeInFull } from "./words";

/** When time runs out and one task turns into another, a finger may still be on its way. */
const MEANT_FOR_THE_LAST_TASK_MS = 500;
const MISTAKE_SHOWN_MS = 3000;
/** These cost nothing and need no telling: the board already shows what happened. */
const UNREMARKABLE = ["late", "too_soon", "locked_out", "already_grabbed", "not_in_race", "stale"];

export type Task = OwnView["task"];

/** A grab, or with no place a pass. */
export type Reach = { race: number; place: number | null };

export type Panel = {
  places: Places;
  /** The hand's, once it has been measured. */
  box: Box | null;
  capacity: number;
  /** What the player can do now, counting what they have sent. */
  task: Task;
  /** Names the choice in front of them; a new one clears what was selected. */
  decision: string;
  /** A place. */
  selected: number | null;
  clearance: string[];
  /** A move that is shown as made before the table has answered. */
  made: { turn: number; move: Move } | null;
  /** Not yet answered. */
  reaching: Reach | null;
  mistake: (Reach & { reason: Reason; until: number }) | null;
  deafUntil: number;
};

/** All else that bears on one player. */
export type Situation = {
  own: OwnView;
  race: number | null;
  /** The race that they can see, and since when. */
  painted: { race: number; at: number } | null;
  supplier: boolean;
  locked: boolean;
  /** Whether a bot is standing in. */
  bot: boolean;
  mustCall: boolean;
  now: number;
};

export type Gesture =
  | { type: "resize"; box: Box }
  | { type: "touch"; place: number; card: string[]; time: number }
  | { type: "pass"; time: number }
  | { type: "call"; call: GrabCommand["call"]; time: number }
  | { type: "give"; to: number }
  | { type: "flip"; ingredient: string }
  | { type: "supply" }
  | { type: "moved"; turn: number; refused?: Reason | null }
  | { type: "reached"; reach: Reach; refused?: Reason | null };

export type PanelAction = Gesture & { seat: number };

export type Outcome = [Panel, ...Array<Effect<Command, PanelAction>>];

export const NEW_PANEL: Panel = {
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

/** Bring a panel into line with the game. */
export function follow(panel: Panel, situation: Situation): Panel {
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

function taskOf({ reaching, made }: Panel, { own, race, bot, supplier }: Situation): Task {
  if (bot || (reaching && reaching.race === race)) return null;
  if (made?.turn !== own.turn) return own.task;
  return own.task === "give" && race !== null && !supplier ? "race" : null;
}

export function playable({ task }: Panel, { own, locked }: Situation, card: string[]) {
  if (task === "open") return Boolean(own.choices?.some((move) => equal(cardOf(move), card)));
  return task === "race" ? !locked : task === "give" || task === "offer";
}

export function cardOf(move: Move | null | undefined) {
  return move && "card" in move ? move.card : undefined;
}

/** At a checkout, the suggested card counts as chosen until another is. */
export function chosenPlace({ task, selected, places }: Panel, own: OwnView) {
  return selected ?? (task === "give" ? placeOf(places, cardOf(own.suggestion)) : -1);
}

function markOf({ task, selected, places, clearance }: Panel) {
  if (task === "clear") return clearance;
  return (task === "give" && selected !== null && places[selected]) || [];
}

/** Tells the table what has been chosen so far, for it to use if time runs out. */
export function marking(before: Panel, panel: Panel, { seat, turn, clock }: OwnView): Array<Effect<Command>> {
  const [old, card] = [before.decision === panel.decision ? markOf(before) : [], markOf(panel)];
  if (!clock || equal(old, card)) return [];
  return [{ do: "send", command: { type: "mark", seat, turn, card }, reply: { type: "tick" } }];
}

/** A gesture may have been made on a frame that is already out of date, so each is checked against the task. */
export function act(panel: Panel, gesture: Gesture, situation: Situation): Outcome {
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

function touch(
  panel: Panel,
  { place, card, time }: Gesture & { type: "touch" },
  situation: Situation,
): Outcome {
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

function make(panel: Panel, { own: { seat, turn } }: Situation, move: Move): Outcome {
  return [
    { ...panel, made: { turn, move } },
    { do: "send", command: { type: "move", seat, turn, move }, reply: { type: "moved", seat, turn } },
  ];
}

/**
 * It is for the basket that has been painted, which is the one that the player can see.
 * @param touch With no place, a pass.
 */
function reach(
  panel: Panel,
  { own: { seat }, painted }: Situation,
  { place, time, call }: { place: number | null; time: number; call?: GrabCommand["call"] },
): Outcome {
  if (!painted) return [panel];
  const [{ race }, ms] = [painted, Math.max(time - painted.at, 0)];
  const reaching = { race, place };
  const command: Command =
    place === null
      ? { type: "pass", seat, race, ms }
      : { type: "grab", seat, race, card: panel.places[place] ?? [], ms, call };
  return [
    { ...panel, reaching },
    { do: "send", command, reply: { type: "reached", seat, reach: reaching } },
    { do: "sound", name: "tap" },
  ];
}

function reached(before: Panel, reach: Reach, reason: Reason | null, { now, own }: Situation): Outcome {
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

function explain(refused: Reason | null): Effect[] {
  return refused && !UNREMARKABLE.includes(refused.code) ? [{ do: "explain", refused }] : [];
}

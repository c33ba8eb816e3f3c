// What one player is in the middle of: a card chosen, a grab on its way, a mistake. All of it is pure functions.

import type { Reason } from "../../lib/protocol";
import type { Effect, Tick } from "../../lib/store";
import { equal } from "../../lib/values";
import type { Box, Places } from "./places";
import { capacityFor, hold, placeOf, SPARE } from "./places";
import type { CallMove, Command, Move, OwnView, PushBackMove } from "./protocol";
import { INGREDIENTS, SLIDE_MS } from "./protocol";
import { marginOf, mistakeInFull } from "./words";

/** When time runs out and one task turns into another, a finger may still be on its way. */
const MEANT_FOR_THE_LAST_TASK_MS = 500;
const MISTAKE_SHOWN_MS = 3000;
const LATE_SHOWN_MS = 1800;
/** These cost nothing and need no telling: the board already shows what happened. */
const UNREMARKABLE = ["late", "too_soon", "locked_out", "already_grabbed", "not_in_race", "stale"];

export type Task = OwnView["task"] | "push";

/** A move, or a part of one that a lesson has the learner make by hand. */
export type Pointed = Move | CallMove | PushBackMove;

/** A grab, or with no place a pass. */
export type Reach = { race: number; place: number | null; food?: string };

/** A race, and when its basket's foods were painted. */
type Sight = { race: number; at: number };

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
  /** The race whose basket they have pushed back. */
  pushed: number | null;
  /** Their grab was right, but beaten. */
  late: { race: number; margin: number | null; until: number } | null;
  deafUntil: number;
};

/** All else that bears on one player. */
export type Situation = {
  own: OwnView;
  race: number | null;
  /** The latest race to have a winner. */
  lastWon: number | null;
  landsAt: number;
  landed: boolean;
  painted: Sight | null;
  /** The basket that has just been snatched. A touch is still meant for it `until` then. */
  missed: (Sight & { until: number }) | null;
  /** Whether the push is left to them. */
  holder: boolean;
  supplier: boolean;
  locked: boolean;
  /** Whether a bot is standing in. */
  bot: boolean;
  sharing: boolean;
  now: number;
};

export type Gesture =
  | { type: "resize"; box: Box }
  | { type: "touch"; place: number; card: string[]; time: number }
  | { type: "pass" }
  /** These two have a card if it was slid. Otherwise they use the chosen one. */
  | { type: "call"; card?: string[]; food: string; time: number }
  | { type: "give"; card?: string[]; to: number }
  | { type: "flip"; ingredient: string }
  | { type: "push" }
  | { type: "moved"; turn: number; refused?: Reason | null }
  | { type: "reached"; reach: Reach; refused?: Reason | null };

export type PanelAction = Gesture & { seat: number };

export type Outcome = [Panel, ...Array<Effect<Command, PanelAction | Tick>>];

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
  pushed: null,
  late: null,
  deafUntil: 0,
};

/** Bring a panel into line with the game. */
export function follow(panel: Panel, situation: Situation): Panel {
  const [{ own, race, lastWon, missed, sharing, now }, { late }] = [situation, panel];
  const task = taskOf(panel, situation);
  const decision = `${task} ${task === "race" ? (missed && now < missed.until ? missed.race : race) : own.turn}`;
  const fresh = decision !== panel.decision;
  const done = panel.made?.turn === own.turn || (panel.task === "push" && panel.pushed === race);
  const overtaken = task && panel.task && task !== panel.task && !done;
  const held = hold(panel.places, own.hand);
  // No race is live while a buyer has the basket, and they sit out the next, so their cards can close up.
  const closeUp = sharing && fresh && hasTheBasket(panel, situation);
  const [places, capacity] = closeUp ? [held.filter(Boolean), 0] : [held, panel.capacity];
  const spare = sharing ? SPARE.sharing : SPARE.alone;
  return {
    ...panel,
    ...(fresh && { decision, selected: null, clearance: [] }),
    task,
    places,
    capacity: panel.box ? capacityFor(capacity, places, panel.box, fresh, spare) : 0,
    // What differed was true of that basket only.
    mistake: panel.mistake?.race === race && now < panel.mistake.until ? panel.mistake : null,
    late: late && now < late.until && [race, lastWon].includes(late.race) ? late : null,
    deafUntil: overtaken && own.clock ? now + MEANT_FOR_THE_LAST_TASK_MS : panel.deafUntil,
  };
}

/** Until they or the table push it back. */
function hasTheBasket({ pushed }: Panel, { supplier, race, landsAt, now }: Situation) {
  return supplier && race !== null && pushed !== race && now < landsAt - SLIDE_MS;
}

function taskOf(panel: Panel, situation: Situation): Task {
  const { reaching, made, task } = panel;
  const { own, race, bot, supplier, holder, missed, now } = situation;
  if (bot || (reaching && reaching.race === race)) return null;
  if (task === "race" && missed && now < missed.until) return task;
  // A buyer whose purchase was held back may be in the middle of their checkout already.
  const paying = task === "give" && own.task === "give" && made?.turn !== own.turn;
  if (hasTheBasket(panel, situation) && !paying) return holder ? "push" : null;
  if (made?.turn !== own.turn) return own.task;
  return own.task === "give" && race !== null && !supplier ? "race" : null;
}

/** By hand a card can be chosen while the basket is on its way, since only the touch on the basket grabs. */
export function playable({ task }: Panel, { own, locked, landed }: Situation, card: string[]) {
  if (task === "open") return Boolean(own.choices?.some((move) => equal(cardOf(move), card)));
  return task === "race" ? !locked && (landed || Boolean(own.by_hand)) : task === "give" || task === "offer";
}

export function cardOf(move: Pointed | null | undefined) {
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
  const { task, places, clearance } = panel;
  const { own, race } = situation;
  const { seat } = own;
  const placeFor = (slid?: string[]) => (slid ? placeOf(places, slid) : chosenPlace(panel, own));
  switch (gesture.type) {
    case "resize":
      return [{ ...panel, box: gesture.box }];
    case "touch":
      return touch(panel, gesture, situation);
    case "pass":
      return reach(panel, situation, situation.now, null);
    case "call": {
      const place = placeFor(gesture.card);
      return places[place] ? reach(panel, situation, gesture.time, place, gesture.food) : [panel];
    }
    case "give": {
      if (gesture.card && situation.now < panel.deafUntil) return [panel];
      const card = task === "give" && places[placeFor(gesture.card)];
      return card ? make(panel, situation, { type: "give", seat, card, to: gesture.to }) : [panel];
    }
    case "flip":
      return [
        {
          ...panel,
          clearance: INGREDIENTS.filter((each) => clearance.includes(each) !== (each === gesture.ingredient)),
        },
      ];
    case "push":
      if (task === "clear" && clearance.length)
        return make(panel, situation, { type: "clear", seat, basket: clearance });
      if (task !== "push" || race === null) return [panel];
      return [
        { ...panel, pushed: race },
        { do: "send", command: { type: "push", seat, race }, reply: { type: "tick" } },
      ];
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
  const { seat, by_hand } = situation.own;
  if (!equal(panel.places[place], card) || time < panel.deafUntil) return [panel];
  if (task === "race" && !by_hand) return reach(panel, situation, time, place);
  if (!playable(panel, situation, card)) return [panel];
  if (task === "open" || task === "offer") return make(panel, situation, { type: task, seat, card });
  return [
    { ...panel, selected: place },
    { do: "focus", selector: task === "give" ? `.panel-${seat} .takes` : ".food-place" },
  ];
}

function make(panel: Panel, { own: { seat, turn } }: Situation, move: Move): Outcome {
  return [
    { ...panel, made: { turn, move } },
    { do: "send", command: { type: "move", seat, turn, move }, reply: { type: "moved", seat, turn } },
  ];
}

/** The basket that a touch was meant for. There is none while the basket is away, so the touch is ignored. */
function aimedAt({ race, landsAt, painted, missed }: Situation, time: number) {
  if (missed && time < missed.until) return missed;
  return time >= landsAt && painted?.race === race ? painted : null;
}

/** @param place Null for a pass. */
function reach(
  panel: Panel,
  situation: Situation,
  time: number,
  place: number | null,
  food?: string,
): Outcome {
  const [sight, { seat }] = [aimedAt(situation, time), situation.own];
  if (panel.task !== "race" || !sight || (situation.locked && place !== null)) return [panel];
  const { race } = sight;
  const reaching = { race, place, food };
  const command: Command =
    place === null
      ? { type: "pass", seat, race }
      : { type: "grab", seat, race, card: panel.places[place] ?? [], ms: Math.max(time - sight.at, 0), food };
  return [
    { ...panel, reaching },
    { do: "send", command, reply: { type: "reached", seat, reach: reaching } },
    { do: "sound", name: "tap" },
  ];
}

function reached(before: Panel, reach: Reach, reason: Reason | null, { now, own }: Situation): Outcome {
  const panel = { ...before, reaching: equal(before.reaching, reach) ? null : before.reaching };
  if (reason && "margin_ms" in reason.params) {
    const margin = reason.params.margin_ms as number | null;
    return [
      { ...panel, late: { race: reach.race, margin, until: now + LATE_SHOWN_MS } },
      { do: "announce", text: marginOf("lost", margin) },
    ];
  }
  if (reason?.code !== "wrong_card" && reason?.code !== "wrong_call") return [panel, ...explain(reason)];
  // A lesson has no clock, and its text explains the mistake for as long as the learner likes.
  const until = own.clock ? now + MISTAKE_SHOWN_MS : Infinity;
  return [
    { ...panel, selected: null, mistake: { ...reach, reason, until } },
    { do: "sound", name: "wrong" },
    { do: "announce", text: mistakeInFull(reason) },
    { do: "focus", selector: `.panel-${own.seat} .wrong` },
  ];
}

function explain(refused: Reason | null): Effect[] {
  return refused && !UNREMARKABLE.includes(refused.code) ? [{ do: "explain", refused }] : [];
}

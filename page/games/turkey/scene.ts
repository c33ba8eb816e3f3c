// What the farm looks like at one moment. It trails the game while events are played back, and then jumps to the view.

import type { SeatView } from "../../lib/protocol";
import { replaced } from "../../lib/values";
import { leaders } from "../../table/leaders";
import type { Mood } from "./bird";
import type { Pose } from "./farmer";
import type { FeedSet, GameEvent, Play } from "./protocol";

/** A coop, the middle of the yard, the hill beyond the gate, or home. */
export type Place = number | "centre" | "away" | null;

export type Bubble = { by: number | "farmer"; text: string; pictures?: string[] };

/** What a turkey has had since the last count. `dieted` is the food that it gave up, or tried to. */
export type Eaten = { feed: string[]; dieted?: { feed: string; worked: boolean } };

export type Scene = {
  round: number;
  cardsLeft: number;
  /** The seat that holds him. */
  farmer: number;
  farmerAt: Place;
  /** The farmer's. */
  pose: Pose;
  diet: string | null;
  lastDiet: string | null;
  coops: string[][];
  fat: number[];
  picked: boolean[];
  /** In a puzzle, the solver's is still to come. */
  picks: Array<number | null | undefined> | null;
  at: Place[];
  /** By seat. */
  meals: Array<Eaten | null>;
  /** The seat that the order from the hat has just chosen, in a tie that everyone can see. */
  nearest: number | null;
  /** Of the seats to which something has just happened. */
  moods: Record<number, Mood>;
  piles: Array<string[] | null>;
  sets: Array<FeedSet[] | null>;
  bubble: Bubble | null;
  inspected: number | null;
  /** What stands in the centre. */
  prop: "scales" | "lid" | "dish" | "gate" | null;
  /** Whether a device that has been passed round is being put where everyone can see it. */
  gathering: boolean;
  /** How far the count has got: 0 before "1", and 4 as the tokens turn. */
  count: number | null;
  /** Whether the Thanksgiving card is being held up. */
  lastCard: boolean;
  /** Whether the farm has given way to Thanksgiving. */
  finale: boolean;
  slaughtered: number | null;
  /** How many piles have been turned up into sets, once that has begun. */
  turnedUp: number | null;
};

/** Nothing is being acted out. */
export const CALM = {
  farmerAt: null,
  pose: "calm",
  nearest: null,
  bubble: null,
  inspected: null,
  prop: null,
  gathering: false,
  count: null,
  lastCard: false,
} satisfies Partial<Scene>;

/** Someone who has left a shared device may still be holding it. */
export function isShared({ own }: Play, seats: SeatView[]) {
  return own.length > 1 || own.some(({ seat }) => seats[seat]?.shared);
}

/** Whoever has the most fat tokens is worried. Weights are secret, so they play no part. */
export function moodOf({ moods, fat, picked, picks }: Scene, seat: number): Mood {
  return moods[seat] ?? (leaders(fat).includes(seat) ? "worried" : picked[seat] && !picks ? "smug" : "calm");
}

export function mealsAfter(meals: Scene["meals"], event: GameEvent): Scene["meals"] {
  switch (event.type) {
    case "revealed":
      return meals.map(() => null);
    case "dieted":
      return replaced(meals, event.seat, { feed: [], dieted: { feed: event.feed, worked: event.worked } });
    case "ate":
    case "force_fed": {
      const earlier = meals[event.seat];
      return replaced(meals, event.seat, { ...earlier, feed: [...(earlier?.feed ?? []), ...event.feed] });
    }
    default:
      return meals;
  }
}

/** @param recent The events of the last round and this one. */
export function sceneOf({ view: { farm }, own }: Play, recent: GameEvent[]): Scene {
  const held = (seat: number) => own.find((each) => each.seat === seat);
  const decider = farm.phase === "diet" ? farm.farmer : farm.meal?.seat;
  return {
    ...CALM,
    round: farm.round,
    cardsLeft: farm.cards_left,
    farmer: farm.farmer,
    diet: farm.diet,
    lastDiet: farm.last_diet,
    coops: farm.coops,
    fat: farm.fat,
    picked: farm.picked,
    picks: farm.picks,
    at: farm.picks ?? farm.fat.map(() => null),
    meals: recent.reduce(
      mealsAfter,
      farm.fat.map(() => null),
    ),
    moods: decider === undefined ? {} : { [decider]: "thinking" },
    piles: farm.piles.map((pile, seat) => held(seat)?.pile ?? pile),
    sets: farm.sets.map((sets, seat) => held(seat)?.sets ?? sets),
    finale: Boolean(farm.result),
    slaughtered: farm.result?.slaughtered ?? null,
    turnedUp: farm.result ? farm.fat.length : null,
  };
}

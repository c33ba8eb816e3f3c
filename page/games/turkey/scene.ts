// What the farm looks like at one moment. It trails the game while events are played back, and then jumps to the view.

import type { SeatView } from "../../lib/protocol";
import { leaders } from "../../table/leaders";
import type { Mood } from "./bird";
import type { Pose } from "./farmer";
import type { FeedSet, Play } from "./protocol";

/** A coop, the middle of the yard, the hill beyond the gate, or home. */
export type Place = number | "centre" | "away" | null;

export type Bubble = { by: number | "farmer"; text: string; pictures?: string[] };

export type Scene = {
  round: number;
  cardsLeft: number;
  /** The seat that holds him. */
  farmer: number;
  farmerAt: Place;
  /** The farmer's. */
  pose: Pose;
  diet: string | null;
  coops: string[][];
  fat: number[];
  picked: boolean[];
  /** In a puzzle, the solver's is still to come. */
  picks: Array<number | null | undefined> | null;
  at: Place[];
  /** Of the seats to which something has just happened. */
  moods: Record<number, Mood>;
  piles: Array<string[] | null>;
  sets: Array<FeedSet[] | null>;
  bubble: Bubble | null;
  inspected: number | null;
  /** What stands in the centre. */
  prop: "scales" | "lid" | "dish" | "gate" | null;
  banner: "drumroll" | "reveal" | "thanksgiving" | null;
  /** Whether the farm has given way to Thanksgiving. */
  finale: boolean;
  slaughtered: number | null;
  /** How many piles have been turned up into sets, once that has begun. */
  turnedUp: number | null;
};

/** Someone who has left a shared device may still be holding it. */
export function isShared({ own }: Play, seats: SeatView[]) {
  return own.length > 1 || own.some(({ seat }) => seats[seat]?.shared);
}

/** Whoever has the most fat tokens is worried. Weights are secret, so they play no part. */
export function moodOf({ moods, fat, picked, picks }: Scene, seat: number): Mood {
  return moods[seat] ?? (leaders(fat).includes(seat) ? "worried" : picked[seat] && !picks ? "smug" : "calm");
}

export function sceneOf({ view: { farm }, own }: Play): Scene {
  const held = (seat: number) => own.find((each) => each.seat === seat);
  const decider = farm.phase === "diet" ? farm.farmer : farm.meal?.seat;
  return {
    round: farm.round,
    cardsLeft: farm.cards_left,
    farmer: farm.farmer,
    farmerAt: null,
    pose: "calm",
    diet: farm.diet,
    coops: farm.coops,
    fat: farm.fat,
    picked: farm.picked,
    picks: farm.picks,
    at: farm.picks ?? farm.fat.map(() => null),
    moods: decider === undefined ? {} : { [decider]: "thinking" },
    piles: farm.piles.map((pile, seat) => held(seat)?.pile ?? pile),
    sets: farm.sets.map((sets, seat) => held(seat)?.sets ?? sets),
    bubble: null,
    inspected: null,
    prop: null,
    banner: null,
    finale: Boolean(farm.result),
    slaughtered: farm.result?.slaughtered ?? null,
    turnedUp: farm.result ? farm.fat.length : null,
  };
}

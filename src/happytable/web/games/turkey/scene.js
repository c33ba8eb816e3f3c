// What the farm looks like at one moment. It trails the game while events are acted out, and then jumps to the view.

/** @import { SeatView } from "../../net/protocol" */
/** @import { Mood } from "./bird.js" */
/** @import { Pose } from "./farmer.js" */
/** @import { FeedSet, Play } from "./types" */

/**
 * @typedef {number | "centre" | "away" | null} Place A coop, the middle of the yard, the hill beyond the gate, or home.
 * @typedef {{ by: number | "farmer", text: string, pictures?: string[] }} Bubble
 *
 * @typedef {object} Scene
 * @property {number} round
 * @property {number} cardsLeft
 * @property {number} farmer The seat that holds him.
 * @property {Place} farmerAt
 * @property {Pose} pose The farmer's.
 * @property {string | null} diet
 * @property {string[][]} coops
 * @property {number[]} fat
 * @property {boolean[]} picked
 * @property {Array<number | null | undefined> | null} picks In a puzzle, the solver's is still to come.
 * @property {Place[]} at
 * @property {Record<number, Mood>} moods Of the seats to which something has just happened.
 * @property {Array<string[] | null>} piles
 * @property {Array<FeedSet[] | null>} sets
 * @property {Bubble | null} bubble
 * @property {number | null} inspected
 * @property {"scales" | "lid" | "dish" | "gate" | null} prop What stands in the centre.
 * @property {"drumroll" | "reveal" | "thanksgiving" | null} banner
 * @property {boolean} finale Whether the farm has given way to Thanksgiving.
 * @property {number | null} slaughtered
 * @property {number | null} turnedUp How many piles have been turned up into sets, once that has begun.
 */

/** Someone who has left a shared device may still be holding it. @param {Play} play @param {SeatView[]} seats */
export function isShared({ own }, seats) {
  return own.length > 1 || own.some(({ seat }) => seats[seat]?.shared);
}

/** Whoever has the most fat tokens. Weights are secret, so they play no part. @param {number[]} fat */
export function inDanger(fat) {
  return [...fat.keys()].filter((seat) => fat[seat] > 0 && fat[seat] === Math.max(...fat));
}

/** @param {Scene} scene @param {number} seat @returns {Mood} */
export function moodOf({ moods, fat, picked, picks }, seat) {
  return moods[seat] ?? (inDanger(fat).includes(seat) ? "worried" : picked[seat] && !picks ? "smug" : "calm");
}

/** @param {Play} play @returns {Scene} */
export function sceneOf({ view: { farm }, own }) {
  /** @param {number} seat */
  const held = (seat) => own.find((each) => each.seat === seat);
  const thinker = farm.phase === "diet" ? farm.farmer : farm.meal?.seat;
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
    moods: thinker === undefined ? {} : { [thinker]: "thinking" },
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

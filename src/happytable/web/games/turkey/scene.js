// What the farm looks like at one moment. It trails the game while events are acted out, and then jumps to the view.

/** @import { SeatView } from "../../net/protocol" */
/** @import { FeedSet, Play } from "./types" */

/**
 * @typedef {object} Scene
 * @property {number} round
 * @property {number} cardsLeft
 * @property {number} farmer
 * @property {string | null} diet
 * @property {string[][]} coops
 * @property {number[]} fat
 * @property {boolean[]} picked
 * @property {Array<number | null> | null} picks
 * @property {Array<number | null>} at The coop at which each turkey stands.
 * @property {Array<string[] | null>} piles
 * @property {Array<FeedSet[] | null>} sets
 * @property {{ seat: number, mood: string } | null} spotlight
 * @property {number | null} inspected
 * @property {{ text?: string, picture?: string } | null} banner
 * @property {number | null} slaughtered
 */

/** Someone who has left a shared device may still be holding it. @param {Play} play @param {SeatView[]} seats */
export function isShared({ own }, seats) {
  return own.length > 1 || own.some(({ seat }) => seats[seat]?.shared);
}

/** @param {Play} play @returns {Scene} */
export function sceneOf({ view: { farm }, own }) {
  /** @param {number} seat */
  const held = (seat) => own.find((each) => each.seat === seat);
  return {
    round: farm.round,
    cardsLeft: farm.cards_left,
    farmer: farm.farmer,
    diet: farm.diet,
    coops: farm.coops,
    fat: farm.fat,
    picked: farm.picked,
    picks: farm.picks,
    at: farm.picks ?? farm.fat.map(() => null),
    piles: farm.piles.map((pile, seat) => held(seat)?.pile ?? pile),
    sets: farm.sets.map((sets, seat) => held(seat)?.sets ?? sets),
    spotlight: farm.meal && { seat: farm.meal.seat, mood: "choosing" },
    inspected: null,
    banner: null,
    slaughtered: farm.result?.slaughtered ?? null,
  };
}

// What the farm looks like at one moment. It trails the game while events are acted out, and then jumps to the view.

/** @import { Play, TurkeyFeedSet, TurkeyView } from "../../net/protocol" */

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
 * @property {Array<TurkeyFeedSet[] | null>} sets
 * @property {{ seat: number, mood: string } | null} spotlight
 * @property {number | null} inspected
 * @property {{ text?: string, picture?: string } | null} banner
 * @property {number | null} slaughtered
 */

/** @param {Play} play @returns {TurkeyView[]} */
export function viewsOf(play) {
  return play.own.length ? play.own.map((own) => own.view) : [play.view];
}

/** @param {Play} play @returns {Scene} */
export function sceneOf(play) {
  const views = viewsOf(play);
  const [view] = views;
  const { meal } = view;
  /** @param {number} seat */
  const seeing = (seat) => views.find((each) => each.piles[seat]) ?? view;
  return structuredClone({
    round: view.round,
    cardsLeft: view.cards_left,
    farmer: view.farmer,
    diet: view.diet,
    coops: view.coops,
    fat: view.fat,
    picked: view.picked,
    picks: view.picks,
    at: view.picks ?? view.fat.map(() => null),
    piles: view.fat.map((_, seat) => seeing(seat).piles[seat]),
    sets: view.fat.map((_, seat) => seeing(seat).sets[seat]),
    spotlight: meal && { seat: meal.seat, mood: "choosing" },
    inspected: null,
    banner: null,
    slaughtered: view.result?.slaughtered ?? null,
  });
}

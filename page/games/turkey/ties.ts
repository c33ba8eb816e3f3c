// Whether it was the order from the hat that chose a turkey. That is shown only where everyone can tell, since a tie
// would otherwise give a weight away.

import { placesFrom } from "./pieces";
import type { GameEvent, View } from "./protocol";
import type { Scene } from "./scene";

/** By seat. Null while they are secret. */
export type Weights = number[] | null;

export function weightsOf(piles: Scene["piles"]): Weights {
  return piles.map((pile) => pile?.length ?? 0);
}

/** Nobody has eaten before the first count, and all piles are shown at the end. */
export function publicWeights(scene: Scene, farm: View): Weights {
  if (scene.finale) return weightsOf(farm.piles);
  if (farm.options.open_piles) return weightsOf(scene.piles);
  return scene.round === 1 ? scene.fat.map(() => 0) : null;
}

/** Whether the seat comes before a rival of the same weight. */
export function winsATie(seat: number, rivals: number[], weights: Weights, { farmer }: Scene) {
  if (!weights) return false;
  const place = (each: number) => placesFrom(farmer, each, weights.length);
  return rivals.some((rival) => weights[rival] === weights[seat] && place(rival) > place(seat));
}

/** To be fined ahead of someone, and then fed as the lightest, a turkey must weigh the same as they do. */
export function finedThenFed(seat: number, earlier: GameEvent[], players: number) {
  const inspection = earlier.slice(earlier.map(({ type }) => type).lastIndexOf("inspected"));
  return inspection.some((event) => event.type === "fined" && event.seat === seat && event.place !== players);
}

// The "1, 2, 3!" on which the tokens turn: its beats, and the words that a room shouts along with.

import { classes, h } from "../../lib/dom";
import { t } from "../../lib/i18n";
import { type Beat, everyone } from "./beats";
import { COUNT_BEAT_MS } from "./protocol";
import type { Scene } from "./scene";

const NUMBERS = [1, 2, 3];
const TURN = 4;
export const COUNT_MS = NUMBERS.length * COUNT_BEAT_MS;
/** For the last token to be seen going down. */
const LEAD_MS = 200;
const TURNED_MS = 650;

/**
 * @param turnAt When the table's other screens turn their tokens, if there are any.
 * @param shared Whether this device has been passed round, so that the others have been looking away.
 */
export function counting(
  picks: Array<number | null>,
  scene: Scene,
  turnAt: number | undefined,
  shared: boolean,
): Beat[] {
  const length = (beforeTheTurn: number, ms: number) =>
    turnAt === undefined ? { ms } : { until: turnAt - beforeTheTurn };
  const shout = (count: number) => ({ speech: t(`turkey.count.${count}`), shouted: true });
  const changes = {
    gathering: false,
    count: 0,
    bubble: null,
    meals: picks.map(() => null),
    moods: everyone(scene, () => "worried"),
  };
  // With other screens waiting, the table allows time to gather and nobody has to tap.
  const gathered = turnAt === undefined ? { ms: Infinity } : { until: turnAt - COUNT_MS - LEAD_MS };
  return [
    shared ? { changes: { gathering: true }, ...gathered } : {},
    { changes, ...length(COUNT_MS, LEAD_MS) },
    ...NUMBERS.map(
      (count): Beat => ({
        changes: { count },
        sound: "count",
        ...shout(count),
        ...length(COUNT_MS - count * COUNT_BEAT_MS, COUNT_BEAT_MS),
      }),
    ),
    {
      changes: { count: TURN, picks, moods: everyone(scene, () => "glad") },
      ...length(-TURNED_MS, TURNED_MS),
      sound: "reveal",
      ...shout(TURN),
    },
  ];
}

/** Every word is there from the start, so that everyone knows what is coming. */
export function countView(count: number) {
  const words = [...NUMBERS, TURN].map((each) =>
    h(
      "b",
      { class: classes("", { said: each <= count, now: each === count, turn: each === TURN }) },
      t(`turkey.count.${each}`),
    ),
  );
  return h("div", { class: "count-aloud", "aria-hidden": true, "data-floats": true }, words);
}

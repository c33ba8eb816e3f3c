// The farmer, in each of his moods.

import { INK, layer, limb, oval, pair, shape } from "./drawing";

const [SKIN, SHIRT, STRAW, STEEL] = ["#ffd2a6", "#e2553a", "#f5cd62", "#dfe6ee"];
const DOTS = shape(pair(50, 7, 31, 2), INK, 0);

/** @param y Where the hand is. */
function arm(d: string, x: number, y: number) {
  return [limb(d, SHIRT, 6), shape(oval(x, y, 4), SKIN)];
}
const ON_HIP = arm("M36 53l-10 9 7 7", 34, 69);
const GRIN = shape("M43 42q7 12 14 0z", "#8c1d18", 1.4);

/** What is in front of his body, and then what is on his face. */
const POSES = {
  calm: [
    [
      ON_HIP,
      limb("M77 97V44", "#c98a52", 1.4),
      limb("M71 30v9q6 8 12 0v-9M77 28v16", STEEL, 1),
      arm("M64 53l6 10h6", 77, 63),
    ],
    DOTS,
  ],
  suspicious: [
    [ON_HIP, arm("M64 54l10 7-1-11", 72, 48)],
    [
      shape("M39 31h8M38 26l9 2M66 39l5 7"),
      shape(oval(60, 31, 10), "#d5eefb", 2.8),
      shape(oval(59, 31, 4), INK, 0),
      shape(oval(49, 46, 2), INK, 0),
    ],
  ],
  stern: [
    [ON_HIP, limb("M84 45l6-3", SKIN, 1.6), arm("M64 53l17-6", 83, 46)],
    [DOTS, shape("M38 25l9 4M62 25l-9 4M45 47q5-4 10 0")],
  ],
  pleased: [
    [arm("M36 53l-10-3-4-10", 21, 38), arm("M64 53l10-3 4-10", 79, 38)],
    [shape("M39 32q4-6 8 0M53 32q4-6 8 0"), GRIN],
  ],
  waving: [
    [ON_HIP, arm("M64 53l12-5 6-13", 83, 32), shape("M89 22q5 3 6 9M93 17q6 4 7 11")],
    [shape("M39 32q4-6 8 0M53 32q4-6 8 0"), GRIN],
  ],
  hungry: [
    [
      shape("M38 48h24L50 68z", "#fff"),
      limb("M22 56V38M17 28v7q5 6 10 0v-7M22 28v9M78 56V40", STEEL, 1),
      shape(oval(78, 34, 5, 7), STEEL),
      arm("M36 54l-9 8-5-7", 22, 54),
      arm("M64 54l9 8 5-7", 78, 54),
    ],
    [shape("M39 32q4-6 8 0M53 32q4-6 8 0"), GRIN, shape(oval(54, 47, 3), "#ff8f8f", 1.2)],
  ],
};
export type Pose = keyof typeof POSES;

export function farmer(pose: Pose) {
  const [arms, face] = POSES[pose];
  return layer(
    "farmer-figure",
    shape("M48 88v10H31q0-7 7-7v-3zM52 88v10h17q0-7-7-7v-3z", "#85492a"),
    shape("M32 68q-2-23 18-23t18 23z", SHIRT),
    shape("M39 48v14l-8 3q-1 14 5 25h12l2-8 2 8h12q6-11 5-25l-8-3V48h-4v8H43v-8z", "#3f7fc4"),
    shape("M45 65h10v4q-5 5-10 0z", "#79b2ea", 1.2),
    arms,
    shape(pair(50, 16, 33, 3.5), SKIN),
    shape(oval(50, 33, 16), SKIN),
    shape("M36 20C35-2 65-2 64 20z", STRAW),
    shape("M37 12h26l1 6H36z", "#c2401f", 0),
    shape(oval(50, 19, 28, 4), STRAW),
    face,
    shape("M50 38c-5-4-7 2-14 1 2 7 11 5 14 2 3 3 12 5 14-2-7 1-9-5-14-1z", "#fff", 1.4),
    shape(oval(50, 36, 3.2, 2.6), "#ff9f8a", 1.2),
  );
}

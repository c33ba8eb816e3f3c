// A turkey, in each of its moods.

import { h } from "../../lib/dom";
import { type Colour, type Named, portraitOf } from "../../lib/people";
import { INK, layer, limb, oval, pair, shape } from "./drawing";

const ROUNDEST_AT = 11;
const SKIN = "#e8b077";

const WINGS = {
  down: "M33 62q-13 6-9 22 10-2 12-12zM67 62q13 6 9 22-10-2-12-12z",
  up: "M35 72Q14 70 12 50q6 0 8 3 1-4 4-5 10 5 12 16zM65 72q21-2 23-22-6 0-8 3-1-4-4-5-10 5-12 16z",
  belly: "M29 63q-6 17 15 17 0-12-15-17zM71 63q6 17-15 17 0-12 15-17z",
};
const LEGS = {
  standing: "M42 86v11h-6M58 86v11h6",
  striding: "M43 86l-7 7-10-4-2 5M57 86l12 9 5-5",
};
const DUST = shape("M-6 96a6 6 0 0 1 1-12 8 8 0 0 1 15-2 7 7 0 0 1 7 14zM-8 62h12M-3 71h14", "#fff", 1.6);
const BEAKS = {
  shut: "M43 46q7-6 14 0l-7 8z",
  open: "M43 45q7-6 14 0l-7 4zM44 54l6 2 6-2q-6 11-12 0z",
};
const SMILING = "M37 39q5-8 10 0M53 39q5-8 10 0";
const ANXIOUS = "M35 29q6 0 10-5M65 29q-6 0-10-5";

/** `pupils` are where it looks and how large they are; without them its eyes are shut. `lines` are brows and lids. */
export type Look = {
  pupils?: number[];
  lines?: string;
  lids?: boolean;
  beak?: "open";
  wings?: "up" | "belly";
  cheeks?: boolean;
};
const LOOKS = {
  calm: { pupils: [50, 37, 3.3] },
  thinking: { pupils: [52, 34, 3], lines: "M36 27h9M55 24q5-3 9 1", wings: "belly" },
  smug: { pupils: [52, 38, 3], lids: true, lines: "M55 26q5-4 10 0M57 49q4 0 5-4" },
  glad: { lines: SMILING, beak: "open", wings: "up" },
  munching: { lines: SMILING, beak: "open", cheeks: true },
  stuffed: { lines: "M37 36q5 5 10 0M53 36q5 5 10 0", cheeks: true, wings: "belly" },
  worried: { pupils: [48, 37, 2.2], lines: ANXIOUS, wings: "belly" },
  dismayed: { pupils: [50, 36, 1.5], lines: ANXIOUS, beak: "open", wings: "up" },
  sad: { pupils: [50, 39, 3.6], lines: ANXIOUS },
  skipping: { lines: "M38 32l8 4-8 4M62 32l-8 4 8 4", beak: "open", wings: "up" },
  running: { lines: SMILING, beak: "open", wings: "up" },
  served: { pupils: [47, 38, 2.4], lids: true, wings: "belly" },
  turned: {},
};
export type Mood = keyof typeof LOOKS;

/** Seven feathers with round tips. */
function fan(length: number) {
  const tip = (edge: number) => {
    const angle = (edge - 3.5) * 0.52;
    return `${(50 + length * Math.sin(angle)).toFixed(1)} ${(58 - length * Math.cos(angle)).toFixed(1)}`;
  };
  const round = length * 0.27;
  return [0, 1, 2, 3, 4, 5, 6].map((n) => `M50 58L${tip(n)}A${round} ${round} 0 0 1 ${tip(n + 1)}z`).join("");
}
const TAIL = [
  h("path", { class: "feather", d: fan(39) }),
  h("path", { class: "pale", d: fan(27), "stroke-width": 1.4 }),
];
const HAT = [
  shape("M39 20c0-17 22-17 22 0z", "#f5cd62"),
  shape("M39.5 15h21v4h-21z", "#c2401f", 0),
  shape(oval(50, 20, 22, 3.5), "#f5cd62"),
];

function head(mood: Mood, hat: boolean) {
  const { pupils, lines, lids, beak, cheeks } = LOOKS[mood] as Look;
  return [
    !hat && shape("M46 22q-7-9 0-8 1-8 5-1 8-3 3 9z", "#e8352e"),
    shape(oval(50, 39, 19, 18), SKIN),
    cheeks && shape("M37 41a8 8 0 1 0 3 14M63 41a8 8 0 1 1-3 14", SKIN),
    shape(pair(50, cheeks ? 15 : 13, 47, 3.8, 2.6), "#ff8f8f", 0),
    pupils && [
      shape(pair(50, 7.5, 36, 6, 6.8), "#fff", 1.4),
      shape(pair(pupils[0], 7, pupils[1], pupils[2]), INK, 0),
    ],
    lids && shape("M36.5 36a6 6.8 0 0 1 12 0zM51.5 36a6 6.8 0 0 1 12 0z", "#c98a52", 1.6),
    lines && shape(lines),
    shape("M54 47c9 3 9 17 2 16-5-1-3-9-2-16z", "#e8352e", 1.6),
    beak && shape(oval(50, 51, 6), "#8c1d18", 1.6),
    shape(BEAKS[beak ?? "shut"], "#ffc53d", 1.6),
    mood === "sad" && shape("M38 43q-6 11 0 11t0-11M62 43q-6 11 0 11t0-11", "#8fd3ff", 1.2),
    (mood === "skipping" || mood === "running") && limb("M34 28q16-6 32 0", "#fff", 3),
    mood === "served" && [
      shape("M50 50c12-6 12 15 0 13-12 2-12-19 0-13z", "#7cca5c", 1.8),
      shape("M50 50l2-4"),
    ],
    hat && HAT,
  ];
}

/** Where the farmer pins fat tokens, in pairs and low down first, so that the tail's colour still shows. */
const PINS = [
  [38, 72],
  [22, 80],
  [42, 53],
  [24, 62],
  [38, 35],
  [26, 21],
].flatMap(([across, top]) => [across, -across].map((x) => ({ left: `${50 + x}%`, top: `${top}%` })));

/** It grows with its fat tokens, which are public, and never with its weight. The farmer's holder wears his hat. */
export function bird(
  colour: Colour,
  {
    fat,
    mood,
    hat = false,
    sweating = false,
    badge,
  }: { fat: number; mood: Mood; hat?: boolean; sweating?: boolean; badge?: Named },
) {
  const plump = Math.min(fat / ROUNDEST_AT, 1) ** 0.8 + (mood === "stuffed" ? 0.3 : 0);
  const legs = limb(mood === "running" ? LEGS.striding : LEGS.standing, "#ffc53d", 1.6);
  const body = shape(oval(50, 71, 21, 20), "#a9683a");
  const wings = WINGS[(LOOKS[mood] as Look).wings ?? "down"];
  const back = () =>
    layer("back", legs, body, TAIL, shape(oval(50, 68, 15), "#a9683a"), shape("M44 66l6 6 6-6"));
  const front = () => [
    layer(
      "tail",
      mood === "skipping" && limb("M13 52C-8 116 108 116 87 52", "#f0648c", 1.4),
      mood === "running" && DUST,
      TAIL,
      legs,
    ),
    layer("trunk", body, shape(oval(50, 76, 13, 12), "#f6dcb4", 0), shape(wings, "#85492a")),
    h(
      "span",
      {},
      PINS.slice(0, fat).map((style) => h("i", { class: "art fat", style })),
    ),
    badge && h("span", { class: "worn" }, portraitOf(badge)),
    layer("head", head(mood, hat)),
    sweating &&
      mood !== "running" &&
      layer(
        "sweat",
        shape("M69 12q-14 22 0 22t0-22M28 23q-11 17 0 17t0-17M80 32q-8 13 0 13t0-13", "#9ff0ff", 1.6),
      ),
  ];
  return h(
    "span",
    { class: `bird colour-${colour} is-${mood}`, style: { "--plump": plump.toFixed(2) } },
    mood === "turned" ? back() : front(),
  );
}

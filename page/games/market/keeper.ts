// The stallkeeper, drawn. Her pose and her face come from her mood.

import { h } from "../../lib/dom";
import type { Mood } from "./reactions";

const [INK, SKIN, HAIR, BLOUSE, MOUTH] = ["#4a2a17", "#ffd9b3", "#5d4037", "#f47c9b", "#a82a1a"];
const EYES = {
  open: "M48 55v2M72 55v2",
  smiling: "M43 57q5-7 10 0M67 57q5-7 10 0",
  shut: "M43 55q5 5 10 0M67 55q5 5 10 0",
  squeezed: "m44 52 8 4-8 3M76 52l-8 4 8 3",
};
const MOUTHS = {
  smile: "M53 68q7 7 14 0-7 3-14 0z",
  grin: "M50 66h20c0 15-20 15-20 0z",
  call: "M54 70c0-7 13-7 13 0 0 9-13 9-13 0z",
  yawn: "M53 70c0-11 14-11 14 0 0 13-14 13-14 0z",
  frown: "M53 73q7-7 14 0-7-3-14 0z",
};
/** An arm goes from her shoulder, by her elbow, to her hand. */
export type Arm = [number, number, number, number];
const POSES: Record<Mood, { eyes: string; mouth: string; left: Arm; right: Arm; marks?: string }> = {
  waiting: { eyes: EYES.open, mouth: MOUTHS.smile, left: [14, 132, 48, 136], right: [106, 132, 72, 136] },
  calling: {
    eyes: EYES.open,
    mouth: MOUTHS.call,
    left: [10, 112, 38, 78],
    right: [96, 130, 110, 112],
    marks: "m101 66 10-5M102 76h12M101 86l10 5",
  },
  pleased: {
    eyes: EYES.smiling,
    mouth: MOUTHS.grin,
    left: [10, 102, 11, 72],
    right: [110, 102, 109, 72],
    marks: "M10 42v12M4 48h12M110 40v12M104 46h12",
  },
  refusing: {
    eyes: EYES.squeezed,
    mouth: MOUTHS.frown,
    left: [22, 146, 78, 104],
    right: [98, 146, 42, 104],
    marks: "M13 42q-7 12 0 24M107 42q7 12 0 24",
  },
  ringing: { eyes: EYES.smiling, mouth: MOUTHS.call, left: [4, 122, 30, 136], right: [112, 102, 105, 68] },
  yawning: {
    eyes: EYES.shut,
    mouth: MOUTHS.yawn,
    left: [14, 132, 48, 136],
    right: [104, 122, 75, 82],
    marks: "M98 30h8l-8 9h8M105 10h11l-11 13h11",
  },
};

function shape(d: string, fill: string) {
  return h("path", { d, fill });
}

/** A line of no length is a dot. */
function line(d: string, stroke: string, width: number) {
  return h("path", { d, stroke, "stroke-width": width });
}

function outlined(d: string, colour: string, width: number) {
  return [line(d, INK, width + 6), line(d, colour, width)];
}

function arm(shoulder: number, [elbowX, elbowY, x, y]: Arm) {
  return [
    outlined(`M${shoulder} 102Q${elbowX} ${elbowY} ${x} ${y}`, BLOUSE, 12),
    outlined(`M${x} ${y}h0`, SKIN, 13),
  ];
}

function head(eyes: string, mouth: string) {
  return h(
    "g",
    { class: "head" },
    outlined("M30 54h0M30 38h0M40 24h0M60 18h0M80 24h0M90 38h0M90 54h0M60 40h0", HAIR, 22),
    shape("M31 56c0-36 58-36 58 0 0 38-58 38-58 0z", SKIN),
    shape("M29 46c2-30 60-30 62 0-16-12-46-12-62 0zM78 26 74 9l13 9 14 2-12 13z", "#3fae9c"),
    line("M42 34h0M54 30h0M67 30h0M79 35h0", "#fff", 4),
    line("M40 66h0M80 66h0", "#ffa593", 10),
    line(eyes, INK, eyes === EYES.open ? 6 : 3),
    shape(mouth, MOUTH),
  );
}

function bell() {
  return h(
    "g",
    { class: "bell" },
    outlined("M105 70V54M105 26h0", "#c9812f", 4),
    shape("M90 28h30q-6 6-6 15c0 14-18 14-18 0q0-9-6-15z", "#ffc53d"),
  );
}

export function keeper(mood: Mood) {
  const { eyes, mouth, left, right, marks } = POSES[mood];
  return h(
    "svg",
    { class: `keeper ${mood}`, key: mood, viewBox: "0 0 122 150", "aria-hidden": true },
    shape("M24 149c-4-44 8-64 36-64s40 20 36 64z", BLOUSE),
    line("M33 112h0M87 112h0M31 134h0M89 134h0", "#fff3c4", 5),
    shape("M44 89l3 13h26l3-13 4 2 2 26 6 32H32l6-32 2-26z", "#3d82d6"),
    shape("M48 122h24v8c0 14-24 14-24 0z", "#fff6e3"),
    head(eyes, mouth),
    mood === "ringing" && bell(),
    arm(34, left),
    arm(86, right),
    marks && line(marks, "currentColor", 3),
  );
}

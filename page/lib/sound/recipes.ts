// What each sound is made of. A phone's speaker plays little below 300 Hz, so low sounds carry overtones.

import type { Note } from "./synth";
import { render } from "./synth";

const [G4, C5, E5, G5, A5, C6, E6] = [392, 523, 659, 784, 880, 1047, 1319];

/** @param valueAt From the start of a note, 0, to its end, 1. */
const curve = (valueAt: (share: number) => number) =>
  Array.from({ length: 401 }, (_, index) => valueAt(index / 400));
/** Between 0 and 1. */
const ripple = (turns: number) => 0.5 - Math.cos(2 * Math.PI * turns) / 2;
/** Full, but for a quick rise and a slower fall. */
const held = (x: number) => Math.min(1, x * 16, (1 - x) * 5);

const rustle = (at: number, length: number, hertz: number | number[], level = 1): Note => ({
  at,
  length,
  level,
  filter: ["bandpass", hertz, 1],
});

const knock = (at: number, pitch: number, length = 0.15): Note[] => [
  { at, length, pitch: [pitch * 1.6, pitch, pitch * 0.9, pitch * 0.8], wave: "triangle" },
  rustle(at, length / 2, pitch * 4),
];

const marimba = (at: number, pitch: number, length = 0.4): Note[] => [
  { at, length, pitch },
  { at, length: length / 4, pitch: pitch * 4, level: 0.25 },
];

/** Its overtones are out of tune, and the first two beat. */
const bell = (at: number, pitch: number, length = 1): Note[] =>
  [1, 1.004, 1.51, 2.32, 2.76].map((ratio, index) => ({
    at,
    length: length / ratio,
    pitch: pitch * ratio,
    level: 0.6 / (index + 1),
  }));

/** It slides up to the note, and is brightest when loudest. */
const brass = (at: number, length: number, ...chord: number[]): Note[] =>
  chord.map((pitch, index) => ({
    at,
    length,
    level: 1 / (index + 1),
    wave: "sawtooth",
    pitch: curve((x) => pitch * (1 - 0.05 * Math.exp(-60 * x * length) + 0.01 * x * ripple(6 * x * length))),
    swell: curve((x) => held(x) * (1 - x / 3)),
    filter: ["lowpass", curve((x) => pitch * (1 + 3.5 * held(x))), 1],
  }));

/** Twelve syllables, each a yodel from high to low, through three formants. */
function gobble(): Note[] {
  const open = (x: number) => ripple(12 * x ** 1.15);
  const pitch = curve((x) => (760 - 340 * x) * (1 + 0.2 * Math.sin(24 * Math.PI * x ** 1.15)));
  return [800, 1350, 2600].map((formant, index) => ({
    length: 0.8,
    level: index < 2 ? 1 : 0.5,
    wave: "sawtooth",
    pitch,
    swell: curve((x) => held(x) * (0.08 + open(x)) * (1 - x / 3)),
    filter: ["bandpass", curve((x) => formant * (0.75 + 0.45 * open(x) - 0.15 * x)), 3],
  }));
}

/** The pea interrupts the note about 35 times a second. */
function whistle(at: number, length: number): Note[] {
  const swell = curve((x) => held(x) * (1 - 0.6 * ripple(35 * x * length)));
  const pitch = curve((x) => 2050 + 200 * held(x) - 220 * ripple(35 * x * length));
  return [
    { at, length, pitch, swell },
    { ...rustle(at, length, 2300, 0.5), swell },
  ];
}

/** Strokes that grow louder, one hand a little weaker than the other, and a last accent. */
function drumroll(): Note[] {
  const swell = curve(
    (x) => held(x / 2) * (0.3 + 0.6 * x) * (1 - ((x * 25) % 1) * 0.75) * (1 - ((x * 12.5) % 1) / 5),
  );
  return [
    { length: 1.05, swell, filter: ["bandpass", 2600, 0.4] },
    { length: 1.05, swell, pitch: 195, wave: "triangle", level: 0.3 },
    { at: 1.05, length: 0.22, level: 1.4, filter: ["bandpass", 2600, 0.4] },
    { at: 1.05, length: 0.15, pitch: 195, wave: "triangle", level: 0.7 },
  ];
}

/** A burst of uneven cracks over the thump of a jaw. */
const bite = (at: number, hertz: number): Note[] => [
  {
    ...rustle(at, 0.12, [hertz, hertz / 2]),
    swell: curve((x) => held(x) * (1 - x) * ripple(3 * x + 4 * x * x + at * 9) ** 3),
  },
  { at, length: 0.08, pitch: [260, 130], level: 0.2 },
];

/** A gain, which evens out how loud the sounds are, and the notes. */
export const RECIPES = {
  tap: [0.19, () => marimba(0, E5, 0.12)],
  tick: [0.17, () => [...marimba(0, E6, 0.05), rustle(0, 0.02, 2500)]],
  pop: [0.3, () => [{ length: 0.12, pitch: [300, 850, 1100, 1200, 1250, 1250] }, rustle(0, 0.015, 1500)]],
  card: [
    0.38,
    () => [{ ...rustle(0, 0.08, [1200, 3000]), swell: [0, 0.3, 0.6, 0] }, rustle(0.06, 0.06, 900, 2)],
  ],
  count: [0.25, () => marimba(0, C5)],
  turn: [0.16, () => [...marimba(0, E5), ...marimba(0.11, A5)]],
  reveal: [0.11, () => [C5, E5, G5, C6].flatMap((pitch, index) => marimba(index * 0.06, pitch, 0.5))],
  gift: [0.25, () => [{ ...rustle(0, 0.14, [700, 2400]), swell: [0, 1, 0] }, ...marimba(0.1, G5, 0.25)]],
  munch: [0.86, () => [...bite(0, 2800), ...bite(0.16, 2200), ...bite(0.31, 1800)]],
  fat: [
    0.21,
    () => [
      {
        length: 0.45,
        wave: "sawtooth",
        pitch: curve((x) => 230 - 110 * x + 50 * (1 - x) * ripple(6 * x)),
        swell: curve((x) => held(x) * (1 - x)),
        filter: ["lowpass", [1100, 400], 6],
      },
    ],
  ],
  slim: [
    0.17,
    () => [
      { length: 0.35, pitch: curve((x) => 500 * 3 ** x), swell: curve(held), level: 0.4 },
      ...bell(0.32, 1568, 0.4),
    ],
  ],
  wrong: [0.25, () => [...brass(0, 0.13, 262), ...brass(0.16, 0.24, 208)]],
  gasp: [
    0.58,
    () =>
      [1, 2.3].map((ratio) => ({
        length: 0.3,
        swell: [0, 0.4, 0.7, 1, 0.9, 0],
        filter: ["bandpass", [750 * ratio, 1200 * ratio], 6],
      })),
  ],
  thud: [0.27, () => [...knock(0, 130, 0.45), ...knock(0.008, 310, 0.25)]],
  snatch: [0.5, () => [{ ...rustle(0, 0.16, [500, 3200]), swell: [0, 0.5, 1, 0] }, ...knock(0, 420, 0.05)]],
  /** Wicker over wood. */
  shove: [
    0.5,
    () => [{ ...rustle(0, 0.28, [1400, 600]), swell: curve((x) => (held(x) * (1 + ripple(9 * x))) / 2) }],
  ],
  bell: [0.13, () => [...bell(0, 1175, 0.7), ...bell(0.16, 1175)]],
  till: [
    0.14,
    () => [
      ...knock(0, 190, 0.09),
      { ...rustle(0.05, 0.2, [900, 2400]), swell: curve((x) => held(x) * ripple(8 * x)) },
      ...bell(0.13, 2093, 1.1),
      ...knock(0.25, 150, 0.07),
    ],
  ],
  whistle: [0.077, () => [...whistle(0, 0.13), ...whistle(0.19, 0.45)]],
  gobble: [0.25, gobble],
  drumroll: [0.28, drumroll],
  win: [
    0.14,
    () => [
      ...brass(0, 0.1, G4),
      ...brass(0.11, 0.1, C5),
      ...brass(0.22, 0.1, E5),
      ...brass(0.34, 0.6, G5, E5, C5),
    ],
  ],
  fanfare: [
    0.13,
    () => [
      ...[0, 0.13, 0.26].flatMap((at) => brass(at, 0.11, C5, G4)),
      ...brass(0.39, 0.36, E5, C5, G4),
      ...brass(0.78, 0.17, C5, G4),
      ...brass(0.97, 0.17, E5, C5),
      ...brass(1.17, 1, G5, E5, C5, C5 / 2),
      ...knock(0.39, 98, 0.4),
      ...knock(1.17, 131, 0.6),
      rustle(1.17, 1.1, 6000, 1.5),
    ],
  ],
} satisfies Record<string, [number, () => Note[]]>;

/** One at a time, so that the page is never held up for long. */
export async function renderAll(sampleRate: number) {
  const clips: Record<string, AudioBuffer> = {};
  for (const [name, [gain, notes]] of Object.entries(RECIPES))
    clips[name] = await render(notes(), gain, sampleRate);
  return clips;
}

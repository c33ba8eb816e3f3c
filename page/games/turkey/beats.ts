// A beat changes the scene and is then held for a moment. This is what every scene's beats are made with.

import { BETWEEN_FLYERS_MS } from "../../lib/fly";
import { t } from "../../lib/i18n";
import type { Sound } from "../../lib/sound/index";
import type { Effect } from "../../lib/store";
import type { Mood } from "./bird";
import { type Bubble, CALM, type Scene } from "./scene";

const FLIGHT_MS = 400;

export type Flight = { pictures: string[]; from: string; to: string };

export type Beat = {
  changes?: Partial<Scene>;
  /** How long it is held; Infinity is until the player goes on. */
  ms?: number;
  /** For a beat that other screens share: when it ends. It cannot be hurried. */
  until?: number;
  sound?: Sound;
  /** For the voice: short enough to end before the next beat that has any. */
  speech?: string;
  /** Whether the room says it too, so that it is spoken even to those who are not being read to. */
  shouted?: boolean;
  /** For a screen reader, even if the beat is hurried. */
  told?: string[];
  flights?: Array<Effect & { do: "fly" }>;
  reaction?: { seat: number; feeling: (Effect & { do: "react" })["feeling"] };
};

/** They all set off together, and the beat ends as the last lands. */
export function flying(flights: Flight[], ms = FLIGHT_MS): Beat {
  const longest = Math.max(...flights.map(({ pictures }) => pictures.length));
  return {
    flights: flights.map((flight) => ({ do: "fly", ...flight, ms })),
    ms: ms + BETWEEN_FLYERS_MS * (longest - 1),
  };
}

/** What is heard and what flies as a beat begins. */
export function effectsOf({ sound, speech, shouted, flights = [] }: Beat): Effect[] {
  const effects: Effect[] = sound ? [{ do: "sound", name: sound }] : [];
  if (speech) effects.push({ do: "speak", text: speech, call: shouted ? speech : undefined });
  return [...effects, ...flights];
}

/** So that a screen reader hears nothing before it is shown. */
export function toldAtTheEnd(beats: Beat[], told: string[]) {
  return beats.map((beat, index) => (index === beats.length - 1 ? { ...beat, told } : beat));
}

export function says(by: Bubble["by"], line: string, params?: object, pictures?: string[]): Bubble {
  return { by, text: t(`turkey.say.${line}`, params), pictures };
}

export function everyone({ fat }: Scene, mood: (seat: number) => Mood) {
  return Object.fromEntries(fat.map((_, seat) => [seat, mood(seat)]));
}

export function inTheCentre({ at }: Scene, seats: number[]): Scene["at"] {
  return at.map((_, seat) => (seats.includes(seat) ? "centre" : null));
}

export function atRest(scene: Scene): Partial<Scene> {
  return { ...CALM, at: inTheCentre(scene, []), moods: {} };
}

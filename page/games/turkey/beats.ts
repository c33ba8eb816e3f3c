// A beat changes the scene and is then held for a moment. These are the ones that a game, its finale and a puzzle share.

import { BETWEEN_FLYERS_MS } from "../../lib/fly";
import { t } from "../../lib/i18n";
import type { Sound } from "../../lib/sound/index";
import type { Effect } from "../../lib/store";
import { replaced } from "../../lib/values";
import { leaders } from "../../table/leaders";
import type { Mood } from "./bird";
import { feedName } from "./pieces";
import type { AteEvent, DietedEvent, FinedEvent, ForceFedEvent } from "./protocol";
import type { Bubble, Scene } from "./scene";
import { placeOf } from "./words";

const FLIGHT_MS = 450;
/** A meal of this many cards leaves a turkey stuffed, and another envious. */
const FEAST = 3;

export type Beat = {
  changes?: Partial<Scene>;
  /** How long it is held; Infinity is until the player goes on. */
  ms?: number;
  sound?: Sound;
  /** For the voice: short enough to end before the next beat that has any. */
  speech?: string;
  flight?: Effect & { do: "fly" };
  reaction?: { seat: number; feeling: (Effect & { do: "react" })["feeling"] };
};

export function flying(pictures: string[], from: string, to: string, ms = FLIGHT_MS): Beat {
  return {
    flight: { do: "fly", pictures, from, to, ms },
    ms: ms + BETWEEN_FLYERS_MS * (pictures.length - 1),
  };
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
  const at = inTheCentre(scene, []);
  return { at, farmerAt: null, pose: "calm", moods: {}, bubble: null, inspected: null, prop: null };
}

export function eating(
  { type, seat, coop, feed }: AteEvent | ForceFedEvent,
  { coops, piles, picks, moods, fat }: Scene,
): Beat[] {
  const looking = (mood: Mood) => ({ ...moods, [seat]: mood });
  if (!feed.length) {
    const changes = { moods: looking("sad"), bubble: says(seat, "hungry") };
    return [{ changes, ms: 1300, sound: "gasp", reaction: { seat, feeling: "sad" } }];
  }
  const [left, pile] = [[...coops[coop - 1]], piles[seat]];
  for (const card of feed) left.splice(left.indexOf(card), 1);
  const shared = picks && picks.filter((pick) => pick === coop).length > 1;
  const line = type === "force_fed" ? "stuffed" : left.length ? "half" : shared ? "share" : "yum";
  const feast = feed.length >= FEAST;
  let reaction: Beat["reaction"];
  if (feast && type === "force_fed") reaction = { seat: (seat + 1) % fat.length, feeling: "envious" };
  else if (feed.length > 1 && !shared) reaction = { seat, feeling: "glad" };
  return [
    {
      changes: {
        moods: looking("munching"),
        coops: replaced(coops, coop - 1, left),
        bubble: says(seat, line, {}, feed),
      },
      sound: "munch",
      ...flying(feed, `.coop-${coop} .trough`, `.runner-${seat}`),
    },
    {
      changes: {
        moods: looking(feast ? "stuffed" : "glad"),
        piles: replaced(piles, seat, pile && [...pile, ...feed]),
      },
      ms: line === "yum" ? 700 : 1100,
      reaction,
    },
  ];
}

export function fining(fine: FinedEvent, scene: Scene, name: string): Beat[] {
  const { seat, tokens, why } = fine;
  const [fat, pictures] = [replaced(scene.fat, seat, scene.fat[seat] + tokens), Array(tokens).fill("fat")];
  const rebound = why === "rebound";
  const bubble = rebound
    ? says(seat, "backfired", {}, pictures)
    : says("farmer", "heaviest", { name, place: placeOf(fine) }, pictures);
  const weighing: Beat = {
    changes: {
      at: inTheCentre(scene, [seat]),
      farmerAt: "centre",
      prop: "scales",
      pose: "suspicious",
      moods: { [seat]: "worried" },
      bubble: null,
    },
    ms: why === "final" ? 1100 : 700,
  };
  const others = rebound ? scene.moods : {};
  return [
    rebound ? {} : weighing,
    {
      changes: { pose: "stern", moods: { ...others, [seat]: "dismayed" }, bubble },
      sound: rebound ? undefined : "bell",
      speech: rebound ? t("turkey.voice.rebound") : bubble.text,
      ...flying(pictures, ".the-farmer", `.heap-${seat}`),
    },
    {
      changes: { fat, moods: { ...others, [seat]: "sad" } },
      ms: why === "final" ? 1400 : 1100,
      sound: "fat",
      reaction: { seat, feeling: leaders(fat).includes(seat) ? "worried" : "sad" },
    },
  ];
}

export function dieting({ seat, feed, worked }: DietedEvent, { moods, piles }: Scene): Beat[] {
  const bubble = says(seat, worked ? "slimmed" : "nothing_to_lose", { feed: feedName(feed) }, [feed]);
  if (!worked)
    return [{ changes: { moods: { ...moods, [seat]: "dismayed" }, bubble }, ms: 1300, sound: "wrong" }];
  const pile = piles[seat]?.filter((card) => card !== feed) ?? null;
  // Always one picture, however many cards went.
  return [
    {
      changes: { moods: { ...moods, [seat]: "skipping" }, bubble },
      sound: "slim",
      ...flying([feed], `.runner-${seat}`, ".diet .feed", 900),
    },
    {
      changes: { moods: { ...moods, [seat]: "smug" }, piles: replaced(piles, seat, pile) },
      ms: 600,
      reaction: { seat, feeling: "glad" },
    },
  ];
}

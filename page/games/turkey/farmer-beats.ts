// The beats in which the farmer inspects, weighs, fines and feeds.

import { t } from "../../lib/i18n";
import { replaced } from "../../lib/values";
import { leaders } from "../../table/leaders";
import { type Beat, everyone, flying, inTheCentre, says } from "./beats";
import { FEAST, swallowing } from "./meal-beats";
import type { FinedEvent, ForceFedEvent } from "./protocol";
import type { Scene } from "./scene";
import { placeOf } from "./words";

export function inspecting(inspected: number, scene: Scene): Beat {
  const bubble = says("farmer", "inspection", { count: new Set(scene.coops[inspected - 1]).size });
  const moods = everyone(scene, () => "dismayed");
  return {
    changes: { inspected, farmerAt: inspected, pose: "suspicious", moods, bubble },
    ms: 1500,
    sound: "whistle",
    speech: t("turkey.voice.inspection"),
  };
}

/** @param tied Whether it is known that the order from the hat chose this turkey. */
export function fining(fine: FinedEvent, scene: Scene, name: string, tied: boolean): Beat[] {
  const { seat, tokens, why } = fine;
  const [fat, pictures] = [replaced(scene.fat, seat, scene.fat[seat] + tokens), Array(tokens).fill("fat")];
  const rebound = why === "rebound";
  const bubble = rebound
    ? says(seat, "backfired", {}, pictures)
    : says("farmer", tied ? "heaviest.tied" : "heaviest", { name, place: placeOf(fine) }, pictures);
  const weighing: Beat = {
    changes: {
      at: inTheCentre(scene, [seat]),
      farmerAt: "centre",
      prop: "scales",
      pose: "suspicious",
      moods: { [seat]: "worried" },
      bubble: null,
      nearest: null,
    },
    ms: why === "final" ? 800 : 500,
  };
  const others = rebound ? scene.moods : {};
  return [
    rebound ? {} : weighing,
    {
      changes: {
        pose: "stern",
        moods: { ...others, [seat]: "dismayed" },
        bubble,
        nearest: tied ? seat : null,
      },
      sound: rebound ? undefined : "bell",
      speech: rebound ? undefined : bubble.text,
      ...flying([{ pictures, from: ".the-farmer", to: `.runner-${seat}` }]),
    },
    {
      changes: { fat, moods: { ...others, [seat]: "sad" } },
      ms: tied ? 1600 : why === "final" ? 900 : 650,
      sound: "fat",
      reaction: { seat, feeling: leaders(fat).includes(seat) ? "worried" : "sad" },
    },
  ];
}

export function forceFeeding(meal: ForceFedEvent, scene: Scene, name: string, tied: boolean): Beat[] {
  const { seat, coop, feed } = meal;
  const at = replaced(inTheCentre(scene, []), seat, coop);
  const bubble = says("farmer", tied ? "lightest.tied" : "lightest", { name });
  const [flight, swallowed] = swallowing([meal], { ...scene, moods: {} });
  const onlooker = (seat + 1) % scene.fat.length;
  return [
    {
      changes: {
        at,
        farmerAt: coop,
        prop: null,
        pose: "pleased",
        moods: {},
        bubble,
        nearest: tied ? seat : null,
      },
      ms: tied ? 1700 : 700,
      speech: bubble.text,
    },
    flight,
    {
      ...swallowed,
      ms: 600,
      reaction: feed.length >= FEAST ? { seat: onlooker, feeling: "envious" } : undefined,
    },
  ];
}

// Turns each event into beats, so that each rule is seen to happen. It moves only what an event says was moved, and
// every face, bubble and feeling comes from what a spectator sees.

import { t } from "../../lib/i18n";
import { nameOf } from "../../lib/people";
import type { SeatView } from "../../lib/protocol";
import { replaced } from "../../lib/values";
import { atRest, type Beat, dieting, eating, everyone, fining, flying, inTheCentre, says } from "./beats";
import { serving, thanksgiving } from "./finale/beats";
import { feedName } from "./pieces";
import type { GameEvent, Play } from "./protocol";
import { isShared, type Scene } from "./scene";

function revealing(picks: Array<number | null>, scene: Scene): Beat[] {
  const crowded = (seat: number) =>
    picks[seat] !== null && picks.filter((pick) => pick === picks[seat]).length > 1;
  const moods = everyone(scene, (seat) => (crowded(seat) ? "dismayed" : picks[seat] ? "smug" : "calm"));
  const unlucky = [...picks.keys()].filter(crowded).pop();
  return [
    { changes: { banner: "drumroll", moods: everyone(scene, () => "turned") }, ms: 1200, sound: "drumroll" },
    {
      changes: { banner: "reveal", picks, moods: everyone(scene, () => "glad") },
      ms: 1100,
      sound: "reveal",
      speech: t("turkey.banner.reveal"),
    },
    {
      changes: { banner: null, at: picks, moods, bubble: unlucky ? says(unlucky, "crowded") : null },
      ms: unlucky ? 1400 : 800,
      sound: unlucky ? "gasp" : undefined,
    },
  ];
}

/** @param scene As it is before the event. */
export function beatsOf(event: GameEvent, scene: Scene, play: Play, seats: SeatView[]): Beat[] {
  const name = "seat" in event ? nameOf(seats[event.seat]) : "";
  switch (event.type) {
    case "picked":
    case "has_picked":
      return [{ changes: { picked: replaced(scene.picked, event.seat, true) } }];
    case "round": {
      const { round, farmer } = event;
      const fresh = { round, farmer, diet: null, picks: null, picked: scene.picked.map(() => false) };
      return [{ changes: { ...atRest(scene), ...fresh }, ms: 700 }];
    }
    case "diet": {
      const bubble = says(event.seat, "diet", { feed: feedName(event.feed) }, [event.feed]);
      return [
        {
          changes: { diet: event.feed, moods: { [event.seat]: "smug" }, bubble },
          ms: 1200,
          sound: "tap",
          speech: bubble.text,
        },
      ];
    }
    case "dealt": {
      const coops = replaced(scene.coops, event.coop - 1, [...scene.coops[event.coop - 1], event.feed]);
      return [
        {
          changes: { ...atRest(scene), cardsLeft: scene.cardsLeft - 1 },
          ...flying([event.feed], ".barn", `.coop-${event.coop} .trough`, 220),
        },
        { changes: { coops }, sound: "card" },
      ];
    }
    case "inspected": {
      const [inspected, moods] = [event.coop, everyone(scene, () => "dismayed")];
      const bubble = says("farmer", "inspection", { count: new Set(scene.coops[inspected - 1]).size });
      return [
        {
          changes: { inspected, farmerAt: inspected, pose: "suspicious", moods, bubble },
          ms: 1900,
          sound: "whistle",
          speech: t("turkey.voice.inspection"),
        },
      ];
    }
    case "fined":
      return fining(event, scene, name);
    case "force_fed": {
      const at = replaced(inTheCentre(scene, []), event.seat, event.coop);
      const bubble = says("farmer", "lightest", { name });
      return [
        {
          changes: { at, farmerAt: event.coop, prop: null, pose: "pleased", moods: {}, bubble },
          ms: 1400,
          speech: bubble.text,
        },
        ...eating(event, { ...scene, moods: {} }),
      ];
    }
    case "revealed":
      // On a shared device the others have been looking away, and must not miss it.
      return [isShared(play, seats) ? { ms: Infinity } : {}, ...revealing(event.picks, scene)];
    case "dieted":
      return dieting(event, scene);
    case "ate":
      return [{ changes: { pose: "calm" } }, ...eating(event, scene)];
    case "slaughter_drawn":
      return thanksgiving(scene);
    case "ended":
      return serving(event.slaughtered, scene, play.view.farm, seats);
  }
}

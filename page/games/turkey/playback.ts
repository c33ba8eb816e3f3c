// The playback trails the game: it shows each message beat by beat, and then jumps to that message's view.

import { t } from "../../lib/i18n";
import type { SeatView } from "../../lib/protocol";
import type { Effect, Moment } from "../../lib/store";
import { eventsOf } from "../../table/events";
import type { Beat } from "./beats";
import { beatsOf } from "./event-beats";
import type { Play } from "./protocol";
import type { Recap } from "./recap";
import { NO_RECAP, recapAfter } from "./recap";
import type { Scene } from "./scene";
import { sceneOf } from "./scene";
import { tell, tieBreak } from "./words";

/** With more messages than this waiting, it goes three times as fast. */
const FAR_BEHIND = 9;

export type Playback = {
  /** The last message that it has finished, and the scene now. */
  shown: { play: Play; scene: Scene } | null;
  /** The first is being played back. */
  waiting: Play[];
  /** How many of that one's events have been begun. */
  events: number;
  /** What is left of the latest of them. */
  beats: Beat[];
  /** 0 when no beat is being held. */
  heldUntil: number;
  /** Whether the scene was reached in a hurry, and so is shown with no movement. */
  jumped: boolean;
  /** Of the messages that it has finished. */
  recap: Recap;
};

export const EMPTY_PLAYBACK: Playback = {
  shown: null,
  waiting: [],
  events: 0,
  beats: [],
  heldUntil: 0,
  jumped: false,
  recap: NO_RECAP,
};

/** Goes on until a beat has to be held, or nothing is left. When hurried it holds none. */
export function advance(
  playback: Playback,
  seats: SeatView[],
  { now, hurried }: Moment,
): [Playback, ...Effect[]] {
  if (!playback.waiting.length || (now < playback.heldUntil && !hurried)) return [playback];
  let { shown, waiting, events, beats, recap } = playback;
  const effects: Effect[] = [];
  while (waiting.length) {
    const [play] = waiting;
    if (shown && beats.length) {
      const { changes, ms, sound, speech, flight, reaction } = beats[0];
      [shown, beats] = [{ ...shown, scene: { ...shown.scene, ...changes } }, beats.slice(1)];
      if (sound && !hurried) effects.push({ do: "sound", name: sound });
      if (speech && !hurried) effects.push({ do: "speak", text: speech });
      if (reaction && !hurried) effects.push({ do: "react", ...reaction, count: shown.scene.round });
      if (!ms || hurried) continue;
      if (flight) effects.push(flight);
      const heldUntil = now + (waiting.length > FAR_BEHIND ? ms / 3 : ms);
      return [{ shown, waiting, events, beats, heldUntil, jumped: false, recap }, ...effects];
    }
    if (shown && !play.fresh && events < play.events.length) {
      const event = eventsOf(play)[events++];
      const tie = event.type === "ended" && tieBreak(play.view.farm);
      if (tie) effects.push({ do: "announce", text: t(`turkey.tied.${tie}`) });
      effects.push({ do: "announce", text: tell(event, seats) });
      beats = hurried ? [] : beatsOf(event, shown.scene, play, seats);
    } else {
      recap = recapAfter(recap, play, hurried || !shown);
      [shown, waiting, events] = [{ play, scene: sceneOf(play) }, waiting.slice(1), 0];
    }
  }
  return [{ ...EMPTY_PLAYBACK, shown, jumped: hurried, recap }, ...effects];
}

// The stage trails the game: it acts each message out, beat by beat, and then jumps to that message's view.

/** @import { Effect, Moment } from "../../lib/store.js" */
/** @import { SeatView } from "../../net/protocol" */
/** @import { Finale } from "./finale/index.js" */
/** @import { Recap } from "./recap.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Beat } from "./staging.js" */
/** @import { Play } from "./types" */
import { eventsOf } from "../../lib/events.js";
import { t } from "../../lib/i18n.js";
import { NO_RECAP, recapAfter } from "./recap.js";
import { sceneOf } from "./scene.js";
import { beatsOf } from "./staging.js";
import { tell, tieBreak } from "./words.js";

/** With more messages than this waiting, it goes three times as fast. */
const FAR_BEHIND = 9;

/**
 * @typedef {object} Stage
 * @property {{ play: Play, scene: Scene } | null} shown The last message that it has finished, and the scene now.
 * @property {Play[]} waiting The first is being acted out.
 * @property {number} events How many of that one's events have been begun.
 * @property {Beat[]} beats What is left of the latest of them.
 * @property {number} heldUntil 0 when no beat is being held.
 * @property {boolean} jumped Whether the scene was reached in a hurry, and so is shown with no movement.
 * @property {Recap} recap Of the messages that it has finished.
 */

/** @type {Stage} */
export const EMPTY_STAGE = {
  shown: null,
  waiting: [],
  events: 0,
  beats: [],
  heldUntil: 0,
  jumped: false,
  recap: NO_RECAP,
};

/**
 * Goes on until a beat has to be held, or nothing is left. When hurried it holds none.
 * @param {Stage} stage @param {SeatView[]} seats @param {Moment} moment @param {Finale | null} finale @returns {[Stage, ...Effect[]]}
 */
export function advance(stage, seats, { now, hurried }, finale) {
  if (!stage.waiting.length || (now < stage.heldUntil && !hurried)) return [stage];
  let { shown, waiting, events, beats, recap } = stage;
  /** @type {Effect[]} */
  const effects = [];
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
      beats = hurried ? [] : beatsOf(event, shown.scene, play, seats, finale);
    } else {
      recap = recapAfter(recap, play, hurried || !shown);
      [shown, waiting, events] = [{ play, scene: sceneOf(play) }, waiting.slice(1), 0];
    }
  }
  return [{ ...EMPTY_STAGE, shown, jumped: hurried, recap }, ...effects];
}

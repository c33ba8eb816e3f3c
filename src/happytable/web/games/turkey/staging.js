// Turns events into beats, so that each rule is seen to happen. It moves only what an event says was moved.

/** @import { Sound } from "../../lib/sound.js" */
/** @import { Effect } from "../../lib/store.js" */
/** @import { SeatView } from "../../net/protocol" */
/** @import { Scene } from "./scene.js" */
/** @import { GameEvent, Play } from "./types" */
import { BETWEEN_FLYERS_MS } from "../../lib/fly.js";
import { t } from "../../lib/i18n.js";
import { moverOf, nameOf } from "../../lib/people.js";
import { replaced } from "../../lib/values.js";
import { cardsName } from "./pieces.js";
import { isShared } from "./scene.js";
import { tell } from "./words.js";

const FLIGHT_MS = 450;

/**
 * @typedef {object} Beat
 * @property {Partial<Scene>} [changes]
 * @property {number} [ms] How long it is held; Infinity is until the player goes on.
 * @property {string} [caption]
 * @property {Sound} [sound]
 * @property {Effect & { do: "fly" }} [flight]
 */

/** @param {string[]} pictures @param {string} from @param {string} to @returns {Beat} */
function flying(pictures, from, to, ms = FLIGHT_MS) {
  return {
    flight: { do: "fly", pictures, from, to, ms },
    ms: ms + BETWEEN_FLYERS_MS * (pictures.length - 1),
  };
}

/** @param {Scene} scene @param {{ seat: number, coop: number, feed: string[] }} meal @returns {Beat[]} */
function swallowing({ coops, piles }, { seat, coop, feed }) {
  if (!feed.length) return [{ changes: { spotlight: { seat, mood: "sad" } }, ms: 1100 }];
  const [left, pile] = [[...coops[coop - 1]], piles[seat]];
  for (const card of feed) left.splice(left.indexOf(card), 1);
  return [
    {
      changes: { spotlight: { seat, mood: "eating" }, coops: replaced(coops, coop - 1, left) },
      sound: "munch",
      ...flying(feed, `.coop-${coop} .trough`, `.runner-${seat}`),
    },
    { changes: { piles: replaced(piles, seat, pile && [...pile, ...feed]) }, ms: 650 },
  ];
}

/**
 * A beat with no caption of its own has the event's words.
 * @param {GameEvent & { automatic?: boolean }} event @param {Scene} scene As it is before the event. @param {Play} play @param {SeatView[]} seats
 * @returns {Beat[]}
 */
export function beatsOf(event, scene, play, seats) {
  const atHome = { at: scene.at.map(() => null), spotlight: null, inspected: null };
  switch (event.type) {
    case "picked":
    case "has_picked":
      return [{ changes: { picked: replaced(scene.picked, event.seat, true) } }];
    case "round": {
      const { round, farmer } = event;
      return [
        {
          changes: {
            ...atHome,
            round,
            farmer,
            diet: null,
            picks: null,
            picked: scene.picked.map(() => false),
          },
          ms: 700,
        },
      ];
    }
    case "diet":
      return [{ changes: { diet: event.feed }, ms: 900, sound: "tap" }];
    case "dealt": {
      const coops = replaced(scene.coops, event.coop - 1, [...scene.coops[event.coop - 1], event.feed]);
      return [
        {
          changes: { ...atHome, cardsLeft: scene.cardsLeft - 1 },
          caption: t("turkey.dealing"),
          ...flying([event.feed], ".deck", `.coop-${event.coop} .trough`, 200),
        },
        { changes: { coops }, sound: "card" },
      ];
    }
    case "inspected":
      return [{ changes: { inspected: event.coop }, ms: 1700, sound: "whistle" }];
    case "fined": {
      const { seat, tokens } = event;
      const from = event.why === "rebound" ? ".diet" : ".the-farmer";
      return [
        {
          changes: { spotlight: { seat, mood: "sad" } },
          ...flying(Array(tokens).fill("fat"), from, `.runner-${seat}`),
        },
        { changes: { fat: replaced(scene.fat, seat, scene.fat[seat] + tokens) }, ms: 1100, sound: "fat" },
      ];
    }
    case "force_fed":
      return [
        { changes: { at: replaced(scene.at, event.seat, event.coop) }, ms: 700 },
        ...swallowing(scene, event),
      ];
    case "revealed": {
      // On a shared device the others have been looking away, and must not miss it.
      const gathering = isShared(play, seats) ? [{ ms: Infinity, caption: t("turkey.gather") }] : [];
      /** @type {Beat[]} */
      const count = ["1", "2", "3!"].map((text) => ({
        changes: { banner: { text } },
        ms: 400,
        sound: "count",
        caption: t("turkey.counting"),
      }));
      return [
        ...gathering,
        ...count,
        { changes: { banner: null, picks: event.picks, at: event.picks }, ms: 1200, sound: "reveal" },
      ];
    }
    case "dieted": {
      const { seat, feed } = event;
      if (!event.worked) return [{ changes: { spotlight: { seat, mood: "sad" } }, ms: 1000, sound: "wrong" }];
      const pile = scene.piles[seat]?.filter((card) => card !== feed) ?? null;
      // Always one picture, however many cards were shed.
      return [
        {
          changes: { spotlight: { seat, mood: "slimming" } },
          sound: "slim",
          ...flying([feed], `.runner-${seat}`, ".diet"),
        },
        { changes: { piles: replaced(scene.piles, seat, pile) }, ms: 1000 },
      ];
    }
    case "ate": {
      const half = event.feed.length < scene.coops[event.coop - 1].length;
      const sharing = {
        name: moverOf(seats[event.seat], event),
        coop: event.coop,
        cards: cardsName(event.feed),
      };
      const caption = half ? t("turkey.tell.shared", sharing) : tell(event, seats);
      return swallowing(scene, event).map((beat) => ({ ...beat, caption }));
    }
    case "slaughter_drawn":
      return [
        {
          changes: { ...atHome, cardsLeft: scene.cardsLeft - 1, banner: { picture: "slaughter" } },
          ms: 2200,
          sound: "whistle",
        },
        { changes: { banner: null } },
      ];
    case "ended": {
      const { slaughtered } = event;
      const tied = scene.fat.filter((fat) => fat === scene.fat[slaughtered]).length > 1;
      const rule = play.view.farm.options.slaughter_tie ?? "nearest";
      const caption = tied ? t(`turkey.tell.tied_${rule}`, { name: nameOf(seats[slaughtered]) }) : undefined;
      return [
        {
          changes: { spotlight: { seat: slaughtered, mood: "fleeing" } },
          ms: 1700,
          sound: "gobble",
          caption,
        },
        { changes: { slaughtered, spotlight: null }, ms: 1600, sound: "fat", caption },
      ];
    }
  }
}

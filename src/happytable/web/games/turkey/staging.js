// Turns events into beats, so that each rule is seen to happen. It moves only what an event says was moved, and
// every face, bubble and feeling comes from what a spectator sees.

/** @import { Sound } from "../../lib/sound.js" */
/** @import { Effect } from "../../lib/store.js" */
/** @import { SeatView } from "../../net/protocol" */
/** @import { Mood } from "./bird.js" */
/** @import { Finale } from "./finale/index.js" */
/** @import { Bubble, Scene } from "./scene.js" */
/** @import { AteEvent, DietedEvent, FinedEvent, ForceFedEvent, GameEvent, Play } from "./types" */
import { BETWEEN_FLYERS_MS } from "../../lib/fly.js";
import { t } from "../../lib/i18n.js";
import { nameOf } from "../../lib/people.js";
import { replaced } from "../../lib/values.js";
import { feedName } from "./pieces.js";
import { inDanger, isShared } from "./scene.js";
import { placeOf } from "./words.js";

const FLIGHT_MS = 450;
/** A meal of this many cards leaves a turkey stuffed, and another envious. */
const FEAST = 3;

/**
 * @typedef {object} Beat
 * @property {Partial<Scene>} [changes]
 * @property {number} [ms] How long it is held; Infinity is until the player goes on.
 * @property {Sound} [sound]
 * @property {string} [speech] For the voice: short enough to end before the next beat that has any.
 * @property {Effect & { do: "fly" }} [flight]
 * @property {{ seat: number, feeling: (Effect & { do: "react" })["feeling"] }} [reaction]
 */

/** @param {string[]} pictures @param {string} from @param {string} to @returns {Beat} */
function flying(pictures, from, to, ms = FLIGHT_MS) {
  return {
    flight: { do: "fly", pictures, from, to, ms },
    ms: ms + BETWEEN_FLYERS_MS * (pictures.length - 1),
  };
}

/** @param {Bubble["by"]} by @param {string} line @param {object} [params] @param {string[]} [pictures] @returns {Bubble} */
export function says(by, line, params, pictures) {
  return { by, text: t(`turkey.say.${line}`, params), pictures };
}

/** @param {Scene} scene @param {(seat: number) => Mood} mood */
export function everyone({ fat }, mood) {
  return Object.fromEntries(fat.map((_, seat) => [seat, mood(seat)]));
}

/** @param {Scene} scene @param {number[]} seats */
export function inTheCentre({ at }, seats) {
  return at.map((_, seat) => (seats.includes(seat) ? /** @type {const} */ ("centre") : null));
}

/** @param {Scene} scene @returns {Partial<Scene>} */
export function atRest(scene) {
  const at = inTheCentre(scene, []);
  return { at, farmerAt: null, pose: "calm", moods: {}, bubble: null, inspected: null, prop: null };
}

/** @param {AteEvent | ForceFedEvent} meal @param {Scene} scene @returns {Beat[]} */
export function eating({ type, seat, coop, feed }, { coops, piles, picks, moods, fat }) {
  /** @param {Mood} mood */
  const looking = (mood) => ({ ...moods, [seat]: mood });
  if (!feed.length) {
    const changes = { moods: looking("sad"), bubble: says(seat, "hungry") };
    return [{ changes, ms: 1300, sound: "gasp", reaction: { seat, feeling: "sad" } }];
  }
  const [left, pile] = [[...coops[coop - 1]], piles[seat]];
  for (const card of feed) left.splice(left.indexOf(card), 1);
  const shared = picks && picks.filter((pick) => pick === coop).length > 1;
  const line = type === "force_fed" ? "stuffed" : left.length ? "half" : shared ? "share" : "yum";
  const feast = feed.length >= FEAST;
  /** @type {Beat["reaction"]} */
  let reaction;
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

/** @param {FinedEvent} fine @param {Scene} scene @param {string} name @returns {Beat[]} */
export function fining(fine, scene, name) {
  const { seat, tokens, why } = fine;
  const [fat, pictures] = [replaced(scene.fat, seat, scene.fat[seat] + tokens), Array(tokens).fill("fat")];
  const rebound = why === "rebound";
  const bubble = rebound
    ? says(seat, "backfired", {}, pictures)
    : says("farmer", "heaviest", { name, place: placeOf(fine) }, pictures);
  /** @type {Beat} */
  const weighing = {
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
      reaction: { seat, feeling: inDanger(fat).includes(seat) ? "worried" : "sad" },
    },
  ];
}

/** @param {DietedEvent} diet @param {Scene} scene @returns {Beat[]} */
export function dieting({ seat, feed, worked }, { moods, piles }) {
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

/** @param {Array<number | null>} picks @param {Scene} scene @returns {Beat[]} */
function revealing(picks, scene) {
  /** @param {number} seat */
  const crowded = (seat) => picks[seat] !== null && picks.filter((pick) => pick === picks[seat]).length > 1;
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

/** @param {GameEvent} event @param {Scene} scene As it is before the event. @param {Play} play @param {SeatView[]} seats @param {Finale | null} finale @returns {Beat[]} */
export function beatsOf(event, scene, play, seats, finale) {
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
      const at = replaced(/** @type {Scene["at"]} */ (inTheCentre(scene, [])), event.seat, event.coop);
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
      return finale?.thanksgiving(scene) ?? [];
    case "ended":
      return finale?.serving(event.slaughtered, scene, play.view.farm, seats) ?? [];
  }
}

// A puzzle's scenes: the question, and each answer played out from the engine's events with the game's own beats.

/** @import { SeatView } from "../../../net/protocol" */
/** @import { Scene } from "../scene.js" */
/** @import { Beat } from "../staging.js" */
/** @import { Attempt, GameEvent, Puzzle } from "../types" */
import { t } from "../../../lib/i18n.js";
import { nameOf } from "../../../lib/people.js";
import { forAChild } from "../../../lib/prefs.js";
import { replaced } from "../../../lib/values.js";
import { atRest, dieting, eating, everyone, fining } from "../staging.js";
import { tell } from "../words.js";

export const SOLVER = 0;
/** Beats are held for this share of their time in a game, since a solver may watch several answers. */
const PACE = 0.7;

/**
 * @typedef {Scene & { points: number[], winners: number[] }} PuzzleScene
 * @typedef {Omit<Beat, "changes"> & { scene: PuzzleScene, ms: number, told?: string }} Shot A beat, with the scene that it shows.
 */

/** The rivals already stand at the coops that they have picked. @param {Puzzle} puzzle @returns {PuzzleScene} */
export function question({ farm: { coops, turkeys, farmer }, diet, picks }) {
  return {
    round: 0,
    cardsLeft: 1,
    farmer,
    farmerAt: null,
    pose: "calm",
    diet,
    coops,
    fat: turkeys.map(({ fat }) => fat),
    picked: turkeys.map(() => false),
    picks: [undefined, ...picks],
    at: [null, ...picks],
    moods: { [SOLVER]: "thinking" },
    piles: turkeys.map(({ pile }) => pile),
    sets: turkeys.map(() => null),
    bubble: null,
    inspected: null,
    prop: null,
    banner: null,
    finale: false,
    slaughtered: null,
    turnedUp: null,
    points: turkeys.map(({ points }) => points),
    winners: [],
  };
}

/** @param {GameEvent} event @param {Scene} scene @param {SeatView[]} seats */
function beatsOf(event, scene, seats) {
  if (event.type === "fined") return fining(event, scene, nameOf(seats[event.seat]));
  if (event.type === "dieted") return dieting(event, scene);
  return event.type === "ate" ? eating(event, scene) : [];
}

/** The last shot is how it ended. @param {Puzzle} puzzle @param {Attempt} attempt @param {SeatView[]} seats @returns {Shot[]} */
export function playOut(puzzle, { coop, meals, fed, fines, result }, seats) {
  let scene = question(puzzle);
  /** @type {Shot[]} */
  const shots = [];
  /** @param {Beat & { changes?: Partial<PuzzleScene> }} beat @param {string} [told] */
  const shoot = ({ changes, ms = 0, ...beat }, told) => {
    scene = { ...scene, ...changes };
    shots.push({ ...beat, scene, told, ms: beat.flight ? ms : ms * PACE });
  };
  /** @param {GameEvent} event */
  const act = (event) => {
    const seat = "seat" in event ? event.seat : SOLVER;
    const beats = beatsOf(event, scene, seats);
    for (const beat of beats.slice(0, -1)) shoot(beat);
    const [last, points] = [beats.at(-1), replaced(scene.points, seat, fed.turkeys[seat].points)];
    shoot({ ...last, changes: { ...last?.changes, points } }, tell(event, seats));
  };

  const picks = [coop, ...puzzle.picks];
  shoot({ changes: { picks, at: picks, moods: {} }, ms: 900, sound: "tap" });
  meals.forEach(act);
  const text = t("turkey.practice.farmer_moves", { name: nameOf(seats[fed.farmer]) });
  const moved = { picks: null, farmer: fed.farmer, bubble: { by: /** @type {const} */ ("farmer"), text } };
  shoot({ changes: { ...atRest(scene), ...moved }, ms: 1700 });
  shoot(
    {
      changes: {
        bubble: null,
        cardsLeft: 0,
        banner: "thanksgiving",
        moods: everyone(scene, () => "dismayed"),
      },
      ms: 1800,
      sound: "gasp",
      speech: t("turkey.banner.thanksgiving"),
    },
    t("turkey.tell.slaughter_drawn"),
  );
  shoot({ changes: { banner: null } });
  fines.forEach(act);
  const { slaughtered, winners, fat } = result;
  const moods = everyone(scene, (seat) => {
    if (seat === slaughtered) return forAChild() ? "running" : "served";
    return winners.includes(seat) ? "glad" : "calm";
  });
  shoot({ changes: { ...atRest(scene), moods, fat, slaughtered, winners } });
  return shots;
}

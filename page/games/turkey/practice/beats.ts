// A puzzle's scenes: the question, and each answer played out from the engine's events with the game's own beats.

import { t } from "../../../lib/i18n";
import { nameOf } from "../../../lib/people";
import { forAChild } from "../../../lib/prefs";
import type { SeatView } from "../../../lib/protocol";
import { replaced } from "../../../lib/values";
import type { Beat } from "../beats";
import { atRest, dieting, eating, everyone, fining } from "../beats";
import type { Attempt, GameEvent, Puzzle } from "../protocol";
import type { Scene } from "../scene";
import { tell } from "../words";

export const SOLVER = 0;
/** Beats are held for this share of their time in a game, since a solver may watch several answers. */
const PACE = 0.7;

export type PuzzleScene = Scene & { points: number[]; winners: number[] };

/** A beat, with the scene that it shows. */
export type PuzzleBeat = Omit<Beat, "changes"> & { scene: PuzzleScene; ms: number; told?: string };

/** The rivals already stand at the coops that they have picked. */
export function question({ farm: { coops, turkeys, farmer }, diet, picks }: Puzzle): PuzzleScene {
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

function beatsOf(event: GameEvent, scene: Scene, seats: SeatView[]) {
  if (event.type === "fined") return fining(event, scene, nameOf(seats[event.seat]));
  if (event.type === "dieted") return dieting(event, scene);
  return event.type === "ate" ? eating(event, scene) : [];
}

/** The last beat is how it ended. */
export function playOut(
  puzzle: Puzzle,
  { coop, meals, fed, fines, result }: Attempt,
  seats: SeatView[],
): PuzzleBeat[] {
  let scene = question(puzzle);
  const beats: PuzzleBeat[] = [];
  const add = ({ changes, ms = 0, ...beat }: Beat & { changes?: Partial<PuzzleScene> }, told?: string) => {
    scene = { ...scene, ...changes };
    beats.push({ ...beat, scene, told, ms: beat.flight ? ms : ms * PACE });
  };
  const addEvent = (event: GameEvent) => {
    const seat = "seat" in event ? event.seat : SOLVER;
    const ofEvent = beatsOf(event, scene, seats);
    for (const beat of ofEvent.slice(0, -1)) add(beat);
    const [last, points] = [ofEvent.at(-1), replaced(scene.points, seat, fed.turkeys[seat].points)];
    add({ ...last, changes: { ...last?.changes, points } }, tell(event, seats));
  };

  const picks = [coop, ...puzzle.picks];
  add({ changes: { picks, at: picks, moods: {} }, ms: 900, sound: "tap" });
  meals.forEach(addEvent);
  const text = t("turkey.practice.farmer_moves", { name: nameOf(seats[fed.farmer]) });
  const moved = { picks: null, farmer: fed.farmer, bubble: { by: "farmer" as const, text } };
  add({ changes: { ...atRest(scene), ...moved }, ms: 1700 });
  add(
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
  add({ changes: { banner: null } });
  fines.forEach(addEvent);
  const { slaughtered, winners, fat } = result;
  const moods = everyone(scene, (seat) => {
    if (seat === slaughtered) return forAChild() ? "running" : "served";
    return winners.includes(seat) ? "glad" : "calm";
  });
  add({ changes: { ...atRest(scene), moods, fat, slaughtered, winners } });
  return beats;
}

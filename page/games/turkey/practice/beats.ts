// A puzzle's scenes: the question, and each answer played out from the engine's events with the game's own beats.

import { t } from "../../../lib/i18n";
import { nameOf } from "../../../lib/people";
import { forAChild } from "../../../lib/prefs";
import type { SeatView } from "../../../lib/protocol";
import type { Beat } from "../beats";
import { atRest, everyone, toldAtTheEnd } from "../beats";
import { firstGroup } from "../event-beats";
import { fining } from "../farmer-beats";
import { dieting, eatersIn, eating, runningToTheCoops } from "../meal-beats";
import type { Attempt, GameEvent, Puzzle } from "../protocol";
import { CALM, type Scene } from "../scene";
import { weightsOf, winsATie } from "../ties";
import { tell } from "../words";

export const SOLVER = 0;

export type PuzzleScene = Scene & { points: number[]; winners: number[] };

/** A beat, with the scene that it shows. */
export type PuzzleBeat = Omit<Beat, "changes"> & { scene: PuzzleScene };

/** The rivals already stand at the coops that they have picked. */
export function question({ farm: { coops, turkeys, farmer }, diet, picks }: Puzzle): PuzzleScene {
  return {
    ...CALM,
    round: 0,
    cardsLeft: 1,
    farmer,
    diet,
    lastDiet: null,
    coops,
    fat: turkeys.map(({ fat }) => fat),
    picked: turkeys.map(() => false),
    picks: [undefined, ...picks],
    at: [null, ...picks],
    meals: turkeys.map(() => null),
    moods: { [SOLVER]: "thinking" },
    piles: turkeys.map(({ pile }) => pile),
    sets: turkeys.map(() => null),
    finale: false,
    slaughtered: null,
    turnedUp: null,
    points: turkeys.map(({ points }) => points),
    winners: [],
  };
}

function beatsOf(group: GameEvent[], scene: Scene, seats: SeatView[]) {
  const [event] = group;
  if (event.type === "dieted") return dieting(group as Array<typeof event>, scene);
  if (event.type === "ate") return eating(group as Array<typeof event>, scene);
  if (event.type !== "fined") return [];
  const tied =
    event.why === "final" && winsATie(event.seat, [...seats.keys()], weightsOf(scene.piles), scene);
  return fining(event, scene, nameOf(seats[event.seat]), tied);
}

/** The last beat is how it ended. */
export function playOut(
  puzzle: Puzzle,
  { coop, meals, fed, fines, result }: Attempt,
  seats: SeatView[],
): PuzzleBeat[] {
  let scene = question(puzzle);
  const beats: PuzzleBeat[] = [];
  const add = ({ changes, ...beat }: Beat & { changes?: Partial<PuzzleScene> }) => {
    const before = scene;
    scene = { ...scene, ...changes };
    // A turkey's points change with its pile.
    scene.points = scene.points.map((points, seat) =>
      scene.piles[seat]?.length === before.piles[seat]?.length ? points : fed.turkeys[seat].points,
    );
    beats.push({ ...beat, scene });
  };
  const addEvents = (events: GameEvent[]) => {
    if (!events.length) return;
    const group = firstGroup(events);
    toldAtTheEnd(
      beatsOf(group, scene, seats),
      group.map((event) => tell(event, seats)),
    ).forEach(add);
    addEvents(events.slice(group.length));
  };

  add(runningToTheCoops([coop, ...puzzle.picks], scene, eatersIn(meals), weightsOf(scene.piles), seats));
  addEvents(meals);
  const text = t("turkey.practice.farmer_moves", { name: nameOf(seats[fed.farmer]) });
  const moved = { picks: null, farmer: fed.farmer, bubble: { by: "farmer" as const, text } };
  add({ changes: { ...atRest(scene), ...moved }, ms: 1200 });
  add({
    changes: { bubble: null, cardsLeft: 0, lastCard: true, moods: everyone(scene, () => "dismayed") },
    ms: 1300,
    sound: "gasp",
    speech: t("turkey.banner.thanksgiving"),
    told: [t("turkey.tell.slaughter_drawn")],
  });
  add({ changes: { lastCard: false } });
  addEvents(fines);
  const { slaughtered, winners, fat } = result;
  const moods = everyone(scene, (seat) => {
    if (seat === slaughtered) return forAChild() ? "running" : "served";
    return winners.includes(seat) ? "glad" : "calm";
  });
  add({ changes: { ...atRest(scene), moods, fat, slaughtered, winners } });
  return beats;
}

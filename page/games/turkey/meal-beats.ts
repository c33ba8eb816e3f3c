// The beats of eating and dieting. Whatever different turkeys can do at the same time, they do.

import { t } from "../../lib/i18n";
import { nameOf } from "../../lib/people";
import type { SeatView } from "../../lib/protocol";
import { replaced } from "../../lib/values";
import { type Beat, everyone, flying, says } from "./beats";
import type { Mood } from "./bird";
import { feedName } from "./pieces";
import type { AteEvent, DietedEvent, ForceFedEvent, GameEvent } from "./protocol";
import { mealsAfter, type Scene } from "./scene";
import { type Weights, winsATie } from "./ties";

/** A meal of this many cards leaves a turkey stuffed. */
export const FEAST = 3;

function sharing({ picks }: Scene, seat: number) {
  return Boolean(picks?.[seat] && picks.filter((pick) => pick === picks[seat]).length > 1);
}

function looking({ moods }: Scene, events: Array<{ seat: number }>, mood: (index: number) => Mood) {
  return { ...moods, ...Object.fromEntries(events.map(({ seat }, index) => [seat, mood(index)])) };
}

/** @param eaters Those who eat something next, in order, as far as is known. */
export function runningToTheCoops(
  picks: Array<number | null>,
  before: Scene,
  eaters: number[],
  weights: Weights,
  seats: SeatView[],
): Beat {
  const scene = { ...before, picks };
  const moods = everyone(scene, (seat) =>
    sharing(scene, seat) ? "dismayed" : picks[seat] ? "smug" : "calm",
  );
  const changes = { count: null, picks, at: picks, moods };
  const first = eaters.find((seat) => sharing(scene, seat));
  if (first === undefined) return { changes, ms: 450 };
  const rivals = [...picks.keys()].filter((seat) => picks[seat] === picks[first]);
  const tied = winsATie(first, rivals, weights, scene);
  const bubble = says(first, tied ? "crowded.tied" : "crowded", { name: nameOf(seats[first]) });
  return {
    changes: { ...changes, bubble, nearest: tied ? first : null },
    ms: tied ? 1500 : 650,
    sound: "gasp",
  };
}

export function eatersIn(events: GameEvent[]) {
  return events.flatMap((event) => (event.type === "ate" && event.feed.length ? [event.seat] : []));
}

/** One mouthful each, at different coops. The second beat has it swallowed, and is not held. */
export function swallowing(meals: Array<AteEvent | ForceFedEvent>, scene: Scene): [Beat, Beat] {
  let { coops, piles } = scene;
  for (const { seat, coop, feed } of meals) {
    const [left, pile] = [[...coops[coop - 1]], piles[seat]];
    for (const card of feed) left.splice(left.indexOf(card), 1);
    [coops, piles] = [replaced(coops, coop - 1, left), replaced(piles, seat, pile && [...pile, ...feed])];
  }
  const flights = meals.map(({ seat, coop, feed }) => ({
    pictures: feed,
    from: `.coop-${coop} .trough`,
    to: `.runner-${seat}`,
  }));
  const moods = looking(scene, meals, (index) => (meals[index].feed.length >= FEAST ? "stuffed" : "glad"));
  return [
    {
      changes: { coops, moods: looking(scene, meals, () => "munching") },
      sound: "munch",
      ...flying(flights),
    },
    { changes: { piles, moods, meals: meals.reduce(mealsAfter, scene.meals) } },
  ];
}

/** The first eater at every coop goes at once, and then the second, and so on. */
export function eating(meals: AteEvent[], before: Scene): Beat[] {
  const [fed, hungry] = [true, false].map((any) => meals.filter(({ feed }) => feed.length > 0 === any));
  const turnOf = (meal: AteEvent) => fed.filter(({ coop }) => coop === meal.coop).indexOf(meal);
  const sharer = meals.find(({ seat }) => sharing(before, seat));
  // The words of a clash stay up while it is eaten, unless a diet or a choice has come between.
  const speaking = typeof before.bubble?.by === "number" && sharing(before, before.bubble.by);
  const beats: Beat[] =
    sharer && !speaking
      ? [{ changes: { bubble: says(sharer.seat, sharer.feed.length ? "share" : "hungry") } }]
      : [];
  let scene = before;
  for (let turn = 0; fed.some((meal) => turnOf(meal) === turn); turn++) {
    const [flight, swallowed] = swallowing(
      fed.filter((meal) => turnOf(meal) === turn),
      scene,
    );
    beats.push(flight, swallowed);
    scene = { ...scene, ...flight.changes, ...swallowed.changes };
  }
  const changes = {
    moods: looking(scene, hungry, () => "sad"),
    meals: hungry.reduce(mealsAfter, scene.meals),
  };
  const lucky = fed.find(({ seat, feed }) => feed.length > 1 && !sharing(scene, seat));
  const reaction: Beat["reaction"] = hungry.length
    ? { seat: hungry[0].seat, feeling: "sad" }
    : lucky && { seat: lucky.seat, feeling: "glad" };
  return [...beats, { changes, reaction, ms: sharer || hungry.length ? 450 : 150 }];
}

/** Either all of them worked, or there is only one. */
export function dieting(diets: DietedEvent[], scene: Scene): Beat[] {
  const [{ seat, feed, worked }] = diets;
  const bubble = says(seat, worked ? "slimmed" : "nothing_to_lose", { feed: feedName(feed) }, [feed]);
  const meals = diets.reduce(mealsAfter, scene.meals);
  if (!worked) {
    const changes = { moods: looking(scene, diets, () => "dismayed"), bubble, meals };
    return [{ changes, ms: 1200, sound: "wrong", speech: t("turkey.voice.rebound") }];
  }
  const piles = scene.piles.map((pile, each) =>
    pile && diets.some((diet) => diet.seat === each) ? pile.filter((card) => card !== feed) : pile,
  );
  // Always one picture, however many cards went.
  const flights = diets.map((diet) => ({
    pictures: [feed],
    from: `.runner-${diet.seat}`,
    to: ".diet .feed",
  }));
  return [
    {
      changes: { moods: looking(scene, diets, () => "skipping"), bubble },
      sound: "slim",
      ...flying(flights, 800),
    },
    {
      changes: { moods: looking(scene, diets, () => "smug"), piles, meals },
      reaction: { seat, feeling: "glad" },
    },
  ];
}

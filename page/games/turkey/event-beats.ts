// Turns events into beats, so that each rule is seen to happen. It moves only what an event says was moved, and
// every face, bubble and feeling comes from what a spectator sees.

import { nameOf } from "../../lib/people";
import type { SeatView } from "../../lib/protocol";
import { replaced } from "../../lib/values";
import { atRest, type Beat, flying, says } from "./beats";
import { counting } from "./count";
import { fining, forceFeeding, inspecting } from "./farmer-beats";
import { serving, thanksgiving } from "./finale/beats";
import { dieting, eatersIn, eating, runningToTheCoops } from "./meal-beats";
import { feedName } from "./pieces";
import type { DealtEvent, GameEvent, Play } from "./protocol";
import { isShared, type Scene } from "./scene";
import { finedThenFed, publicWeights, winsATie } from "./ties";

/** `turnAt` is on the page's clock. */
export type TimedPlay = Play & { turnAt?: number };

/** Those of the events that are shown at the same time as the first. */
export function firstGroup<Event extends GameEvent>(events: Event[]) {
  const joins = (event: GameEvent) =>
    event.type === events[0].type &&
    (event.type === "dealt" || event.type === "ate" || (event.type === "dieted" && event.worked));
  const end = events.findIndex((event) => !joins(event));
  return end < 0 ? events : events.slice(0, end || 1);
}

function dealing(cards: DealtEvent[], scene: Scene): Beat[] {
  const coops = scene.coops.map((held, index) => [
    ...held,
    ...cards.filter(({ coop }) => coop === index + 1).map(({ feed }) => feed),
  ]);
  const flights = cards.map(({ coop, feed }) => ({
    pictures: [feed],
    from: ".barn",
    to: `.coop-${coop} .trough`,
  }));
  // The words that name the diet stay up for the deal.
  const changes = { ...(scene.inspected && atRest(scene)), cardsLeft: scene.cardsLeft - cards.length };
  return [
    { changes, ...flying(flights, 380) },
    { changes: { coops }, sound: "card" },
  ];
}

/**
 * @param group As `firstGroup` makes it.
 * @param scene As it is before the group.
 * @param earlier The events of the message that came before the group.
 */
export function beatsOf(
  group: GameEvent[],
  scene: Scene,
  play: TimedPlay,
  earlier: GameEvent[],
  seats: SeatView[],
): Beat[] {
  const [[event], weights] = [group, publicWeights(scene, play.view.farm)];
  const name = "seat" in event ? nameOf(seats[event.seat]) : "";
  const tied = "seat" in event && winsATie(event.seat, [...seats.keys()], weights, scene);
  switch (event.type) {
    case "picked":
    case "has_picked":
      return [{ changes: { picked: replaced(scene.picked, event.seat, true) } }];
    case "round": {
      const { round, farmer } = event;
      const fresh = {
        round,
        farmer,
        diet: null,
        lastDiet: scene.diet,
        picks: null,
        picked: scene.picked.map(() => false),
      };
      return [{ changes: { ...atRest(scene), ...fresh }, ms: 450 }];
    }
    case "diet": {
      const bubble = says(event.seat, "diet", { feed: feedName(event.feed) }, [event.feed]);
      const changes = { diet: event.feed, moods: { [event.seat]: "smug" as const }, bubble };
      return [{ changes, ms: 650, sound: "tap", speech: bubble.text }];
    }
    case "dealt":
      return dealing(group as DealtEvent[], scene);
    case "inspected":
      return [inspecting(event.coop, scene)];
    case "fined":
      return fining(event, scene, name, tied && event.why !== "rebound");
    case "force_fed":
      return forceFeeding(event, scene, name, tied || finedThenFed(event.seat, earlier, seats.length));
    case "revealed": {
      const { meal } = play.view.farm;
      const eaters = [...eatersIn(play.events), ...(meal ? [meal.seat] : [])];
      return [
        ...counting(event.picks, scene, play.turnAt, isShared(play, seats)),
        runningToTheCoops(event.picks, scene, eaters, weights, seats),
      ];
    }
    case "dieted":
      return dieting(group as Array<typeof event>, scene);
    case "ate":
      return eating(group as Array<typeof event>, scene);
    case "slaughter_drawn":
      return thanksgiving(scene);
    case "ended":
      return serving(event.slaughtered, scene, play.view.farm, seats);
  }
}

// The last round and this one, for whoever missed them. Remembering is part of the game, so nothing older is kept.

import { h } from "../../lib/dom";
import { t } from "../../lib/i18n";
import { faceOf, nameOf } from "../../lib/people";
import type { SeatView } from "../../lib/protocol";
import { art } from "../../lib/widgets";
import { eventsOf } from "../../table/events";
import { feedStacks, token } from "./pieces";
import type { GameEvent, Play } from "./protocol";
import { tell } from "./words";

export type Heard = GameEvent & { automatic?: boolean };

export type Recap = {
  rounds: Array<{ round: number; events: Heard[] }>;
  /** The latest round whose picks have been shown. */
  revealed: number;
  /** Whether that reveal was not played back here, and has not been looked up since. */
  missed: boolean;
};

export const NO_RECAP: Recap = { rounds: [], revealed: 0, missed: false };

export function recapAfter(before: Recap, play: Play, skipped: boolean): Recap {
  const rounds = play.fresh ? [] : before.rounds.map((each) => ({ ...each, events: [...each.events] }));
  // A lesson's first message does not say that its round has begun.
  if (!rounds.length && play.events[0]?.type !== "round")
    rounds.push({ round: play.view.farm.round, events: [] });
  for (const event of eventsOf(play)) {
    const picked = event.type === "picked" || event.type === "has_picked";
    if (event.type === "round") rounds.push({ round: event.round, events: [] });
    else if (event.type !== "dealt" && (!picked || event.automatic)) rounds.at(-1)?.events.push(event);
  }
  const revealed =
    rounds.filter(({ events }) => events.some(({ type }) => type === "revealed")).pop()?.round ?? 0;
  const missed = revealed === before.revealed ? before.missed : skipped || Boolean(play.fresh);
  return { rounds: rounds.slice(-2), revealed, missed };
}

export function recapView({ rounds }: Recap, seats: SeatView[]) {
  const sections = rounds.map(
    ({ round, events }) =>
      events.length > 0 && [
        h("h3", {}, t("turkey.round", { n: round })),
        h(
          "ul",
          {},
          events.map((event) => h("li", {}, line(event, seats))),
        ),
      ],
  );
  return h("div", { class: "last-round stack" }, sections);
}

function line(event: Heard, seats: SeatView[]) {
  if (event.type === "revealed") {
    const picks = event.picks.map((coop, seat) =>
      h("span", {}, token(seats[seat].colour, coop), h("small", { class: "name" }, nameOf(seats[seat]))),
    );
    return h("div", { class: "picks", role: "img", "aria-label": tell(event, seats) }, picks);
  }
  const eaten = (event.type === "ate" || event.type === "force_fed") && feedStacks(event.feed);
  return [
    "seat" in event ? faceOf(seats[event.seat]) : art("farmer face"),
    h("span", {}, tell(event, seats)),
    eaten && h("span", { class: "stacks" }, eaten),
  ];
}

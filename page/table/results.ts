// The end of a game, counted up from last place, and the end of an evening.

import type { Child } from "../lib/dom";
import { classes, h } from "../lib/dom";
import { listWithAnd, t } from "../lib/i18n";
import type { Named } from "../lib/people";
import { nameOf } from "../lib/people";
import type { Award, Result, SeatView } from "../lib/protocol";
import type { Said } from "./chatter/speech";
import type { Count } from "./count";
import { isCounting, placesOf } from "./count";
import type { Game } from "./game";
import type { Entry } from "./podium";
import { podium } from "./podium";

export function headline({ winners }: { winners: number[] }, seats: Named[], key = "results.won") {
  return t(key, { count: winners.length, names: listWithAnd(winners.map((seat) => nameOf(seats[seat]))) });
}

export type Surround = {
  count?: Count | null;
  winnersOnly?: boolean;
  /** In place of the winners' names. */
  heading?: string;
  /** Beside the heading. */
  tools?: Child;
  tally?: Child;
  /** The coach's lesson, and by seat a line for each player's card. Both wait for the end of the count. */
  tip?: Child;
  notes?: Child[];
  /** Shown once the count is over. */
  actions: Child;
};

export function results(
  game: Game,
  ending: { result: Result | null },
  {
    seats,
    said = [],
    awards = [],
  }: { seats: SeatView[]; said?: Array<Said | null>; awards?: Array<Award | null> },
  surround: Surround,
) {
  const result = ending.result ?? { scores: [], winners: [] };
  const entries = placesOf(result).map((place, seat) => ({
    who: seats[seat],
    place,
    score: result.scores[seat],
    mine: seats[seat].mine,
    award: awards[seat],
    said: said[seat],
    note: surround.notes?.[seat],
    working: h("div", { class: `working game-${game.name}` }, game.working(ending, seat)),
  }));
  const steps = podium(entries, surround.count ?? null, {
    unit: "results.points",
    prize: "crown",
    winnersOnly: surround.winnersOnly,
  });
  return page(
    "results",
    [t("results.counting"), surround.heading ?? headline(result, seats)],
    steps,
    surround,
  );
}

export function finale(entries: Entry[], surround: Surround) {
  const winners = entries.flatMap(({ place }, index) => (place === 1 ? [index] : []));
  const people = entries.map(({ who }) => who);
  const steps = podium(entries, surround.count ?? null, { unit: "evening.wins", prize: "trophy" });
  return page(
    "results finale dark",
    [t("evening.counting"), headline({ winners }, people, "evening.won")],
    steps,
    surround,
  );
}

/** @param headings During the count, and after. */
function page(
  kind: string,
  [during, after]: string[],
  [steps, honours]: Child[],
  { count = null, tools, tally, tip, actions }: Surround,
) {
  const counting = isCounting(count);
  return h(
    "div",
    { class: classes(`${kind} festive`, { counting, coached: tip }), key: kind },
    h(
      "header",
      { class: "top" },
      h("h1", { tabindex: -1, "aria-live": "polite" }, counting ? during : after),
      tools,
    ),
    steps,
    h("div", { class: "so-far" }, tally),
    honours,
    tip,
    h("div", { class: "actions" }, !counting && actions),
  );
}

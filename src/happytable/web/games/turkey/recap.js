// The last round and this one, for whoever missed them. Remembering is part of the game, so nothing older is kept.

/** @import { SeatView } from "../../net/protocol" */
/** @import { GameEvent, Play } from "./types" */
import { h } from "../../lib/dom.js";
import { eventsOf } from "../../lib/events.js";
import { t } from "../../lib/i18n.js";
import { faceOf, nameOf } from "../../lib/people.js";
import { art } from "../../lib/widgets.js";
import { feedStacks } from "./pieces.js";
import { tell } from "./words.js";

/**
 * @typedef {GameEvent & { automatic?: boolean }} Heard
 * @typedef {object} Recap
 * @property {Array<{ round: number, events: Heard[] }>} rounds
 * @property {number} revealed The latest round whose picks have been shown.
 * @property {boolean} missed Whether that reveal was not acted out here, and has not been looked up since.
 */

/** @type {Recap} */
export const NO_RECAP = { rounds: [], revealed: 0, missed: false };

/** @param {Recap} before @param {Play} play @param {boolean} skipped @returns {Recap} */
export function recapAfter(before, play, skipped) {
  const rounds = play.fresh ? [] : before.rounds.map((each) => ({ ...each, events: [...each.events] }));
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

/** @param {Recap} recap @param {SeatView[]} seats */
export function recapView({ rounds }, seats) {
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

/** @param {Heard} event @param {SeatView[]} seats */
function line(event, seats) {
  if (event.type === "revealed") {
    const picks = event.picks.map((coop, seat) =>
      h(
        "span",
        {},
        h("b", {}, coop ?? "?"),
        faceOf(seats[seat]),
        h("small", { class: "name" }, nameOf(seats[seat])),
      ),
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

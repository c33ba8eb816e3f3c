// Turkey's part of the coach's review.

import { h } from "../../../lib/dom";
import type { Coach } from "../../../table/game";
import { feedName, feedStacks, token } from "../pieces";
import type { Frame, Move } from "../protocol";

export const coach: Coach = {
  blanks: ({ feed }) => (typeof feed === "string" ? { feed: feedName(feed) } : {}),

  picture(move: Move, { view }: Frame, seats) {
    if (move.type !== "pick") return h("span", { class: "choice" }, feedStacks([move.feed].flat()));
    const foods = move.coop === null ? [String(view.diet)] : view.coops[move.coop - 1];
    return h("span", { class: "choice" }, token(seats[move.seat].colour, move.coop), feedStacks(foods));
  },
};

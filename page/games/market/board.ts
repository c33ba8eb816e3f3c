// The market's board: the stall and a hand for one player, a table for several, or the whole stall for a watcher.

import { classes, h } from "../../lib/dom";
import { measured } from "../../lib/measure";
import { speech } from "../../table/chatter/speech";
import { giftFlight } from "./flights";
import { ownPanel, sharedTable } from "./panel";
import type { Play } from "./protocol";
import { lineOf, shopper } from "./shoppers";
import { counter } from "./stall";
import type { Company, Dispatch, State } from "./state";

export function view(state: State, company: Company, dispatch: Dispatch) {
  const { play } = state;
  if (!play) return null;
  const people = play.own.length;
  const props = {
    class: classes(`board panels-${people}`, { shared: people > 1 }),
    key: people,
    created: measured("board", 1),
    oncontextmenu: (event: Event) => event.preventDefault(),
  };
  const layout = people > 1 ? sharedTable : people ? ownPanel : watching;
  return h("div", props, layout(state, play, company, dispatch), giftFlight(state));
}

function watching(state: State, { view }: Play, company: Company) {
  const queue = company.seats.map((_, seat) => {
    const line = lineOf(company.said[seat]);
    return h(
      "div",
      { class: classes("customer", { speaking: line }) },
      shopper(state, view.stall, company, seat),
      line && speech(line),
    );
  });
  return h(
    "div",
    { class: "watching", style: { "--seats": queue.length } },
    counter(state, view, company, {}),
    h("div", { class: "queue" }, queue),
  );
}

// The market's board: the stall and a hand for one player, a table for several, or the whole scene for a watcher.

/** @import { Company, Dispatch, State } from "./state.js" */
/** @import { Play } from "./types" */
import { speech } from "../../chatter/speech.js";
import { h, part } from "../../lib/dom.js";
import { measured } from "../../lib/measure.js";
import { flights } from "./flights.js";
import { ownPanel, sharedTable } from "./panel.js";
import { heap, lineOf, shopper } from "./shoppers.js";
import { counter } from "./stall.js";

/** @param {State} state @param {Company} company @param {Dispatch} dispatch */
export function view(state, company, dispatch) {
  const { play } = state;
  if (!play) return null;
  const people = play.own.length;
  const props = {
    class: `board panels-${people}`,
    key: people,
    created: measured("board", 1),
    oncontextmenu: (/** @type {Event} */ event) => event.preventDefault(),
  };
  const scene = people > 1 ? sharedTable : people ? ownPanel : watching;
  return h("div", props, scene(state, play, company, dispatch), flights(state, play));
}

/** @param {State} state @param {Play} play @param {Company} company */
function watching(state, { view }, company) {
  const queue = view.stall.bought.map((cards, seat) => {
    const line = lineOf(company.said[seat]);
    return h(
      "div",
      { class: "customer", style: { "--seat": seat } },
      part(heap, cards),
      shopper(state, view.stall, company, seat),
      line && speech(line),
    );
  });
  return h(
    "div",
    { class: "watching", style: { "--seats": queue.length } },
    h("div", { class: "awning" }),
    counter(state, view, company, {}),
    h("div", { class: "queue" }, queue),
  );
}

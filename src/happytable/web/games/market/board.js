// The market's board: a panel for each player on this device, or the stall alone for someone watching.

/** @import { Company, Dispatch, State } from "./state.js" */
/** @import { Play } from "./types" */
import { h, part } from "../../lib/dom.js";
import { measured } from "../../lib/measure.js";
import { panel } from "./panel.js";
import { smallCard } from "./pieces.js";
import { counter, shoppers } from "./stall.js";

const BOUGHT_SHOWN = 3;

/** @param {State} state @param {Company} company @param {Dispatch} dispatch */
export function view(state, company, dispatch) {
  const { play } = state;
  if (!play) return null;
  const places = play.own.map((own) =>
    h(
      "div",
      { class: "place", key: own.seat, created: measured("place") },
      panel(state, play, company, own, dispatch),
    ),
  );
  const props = {
    class: `board panels-${play.own.length}`,
    created: measured("box", 1),
    oncontextmenu: (/** @type {Event} */ event) => event.preventDefault(),
  };
  return h("div", props, places.length ? places : watching(state, play, company, dispatch));
}

/** @param {State} state @param {Play} play @param {Company} company @param {Dispatch} dispatch */
function watching(state, play, company, dispatch) {
  return h(
    "div",
    { class: "watching" },
    counter(state, play.view, company, null),
    shoppers(state, play.view.stall, company, { seat: null, giving: false, pointed: null }, dispatch),
    h(
      "div",
      { class: "bought" },
      play.view.stall.bought.map((cards) => part(latestPurchases, cards.slice(-BOUGHT_SHOWN))),
    ),
  );
}

/** @param {string[][]} cards */
function latestPurchases(cards) {
  return h("div", {}, cards.map(smallCard));
}

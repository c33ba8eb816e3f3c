// Goods fly from the basket to their buyer, and a gift from seat to seat. Both pass under the basket and the hands.

/** @import { State } from "./state.js" */
/** @import { Play } from "./types" */
import { h, part } from "../../lib/dom.js";
import { afterPaint } from "../../lib/frame.js";
import { justNow } from "./reactions.js";

/**
 * On a player's own device nothing flies while they look for a card, since that distracts them and slows their tap.
 * So their own goods fly when they have paid.
 * @param {State} state @param {Play} play
 */
export function flights(state, { own, view }) {
  const [latest, { gift, news }] = [justNow(state), state];
  const me = own.length === 1 ? own[0].seat : null;
  const bought =
    latest?.type === "purchased" && latest.seat !== me && !(me !== null && state.panels[me].task);
  const paid = gift && gift.seat === me;
  return [
    bought && part(flight, news?.count, latest.card, ".the-basket", landing(latest.seat)),
    paid &&
      part(flight, `paid ${gift.count}`, view.stall.bought[me].at(-1) ?? [], ".the-basket", landing(me)),
    (paid || (gift && me === null)) &&
      part(flight, `gift ${gift.count}`, ["back"], landing(gift.seat), landing(gift.to)),
  ];
}

/** At a shared table, a checkout shows a second badge for each rival. @param {number} seat */
function landing(seat) {
  return `:not(.strip > .shoppers) > .seat-${seat} .portrait`;
}

/** @param {unknown} key @param {string[]} pictures @param {string} from @param {string} to Selectors. */
function flight(key, pictures, from, to) {
  // Measuring waits until the new basket has been painted, so as not to delay it.
  const created = (/** @type {HTMLElement} */ element) => afterPaint(() => launch(element, { from, to }));
  return h(
    "div",
    { class: "flight", key, created },
    // They fly as one bunch, since each animation that runs in a race slows a tap.
    pictures.map((picture, index) =>
      h("i", { class: `art ${picture}`, style: { "--fan": index - (pictures.length - 1) / 2 } }),
    ),
  );
}

/** @param {HTMLElement} element @param {{ from: string, to: string }} ends */
function launch(element, ends) {
  const [board, corner] = [element.closest(".board"), element.getBoundingClientRect()];
  const [from, to] = [ends.from, ends.to].map((end) => board?.querySelector(end)?.getBoundingClientRect());
  if (!from || !to) return;
  for (const [name, { x, y, width, height }] of Object.entries({ from, to })) {
    element.style.setProperty(`--${name}-x`, `${x + width / 2 - corner.x}px`);
    element.style.setProperty(`--${name}-y`, `${y + height / 2 - corner.y}px`);
  }
  element.toggleAttribute("data-flying", true);
}

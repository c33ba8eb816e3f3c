// Goods fly from the basket to their buyer, and a gift from seat to seat. Both pass under the basket and the hands.

/** @import { State } from "./state.js" */
import { h, part } from "../../lib/dom.js";
import { afterPaint } from "../../lib/frame.js";
import { justNow } from "./reactions.js";

/** @param {State} state */
export function flights(state) {
  const [latest, { gift, news }] = [justNow(state), state];
  return [
    latest?.type === "purchased" &&
      part(flight, news?.count, latest.card, ".the-basket", landing(latest.seat)),
    gift && part(flight, gift.count, ["back"], landing(gift.seat), landing(gift.to)),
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

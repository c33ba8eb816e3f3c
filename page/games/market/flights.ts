// Goods fly from the basket to their buyer, and a gift from seat to seat. Both pass under the basket and the hands.

import { h, part } from "../../lib/dom";
import { middleOf } from "../../lib/fly";
import { afterPaint } from "../../lib/frame";
import type { Play } from "./protocol";
import { justNow } from "./reactions";
import type { State } from "./state";

/**
 * On a player's own device nothing flies while they look for a card, since that distracts them and slows their tap.
 * So their own goods fly when they have paid.
 */
export function flights(state: State, { own, view }: Play) {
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

/** At a shared table, a checkout shows a second badge for each rival. */
function landing(seat: number) {
  return `:not(.strip > .shoppers) > .seat-${seat} .portrait`;
}

/** `from` and `to` are selectors. */
function flight(key: unknown, pictures: string[], from: string, to: string) {
  // Measuring waits until the new basket has been painted, so as not to delay it.
  const created = (element: HTMLElement) => afterPaint(() => launch(element, [from, to]));
  return h(
    "div",
    { class: "flight", key, created },
    // They fly as one bunch, since each animation that runs in a race slows a tap.
    pictures.map((picture, index) =>
      h("i", { class: `art ${picture}`, style: { "--fan": index - (pictures.length - 1) / 2 } }),
    ),
  );
}

function launch(element: HTMLElement, selectors: string[]) {
  const [start, end] = selectors.map((selector) => element.closest(".board")?.querySelector(selector));
  if (!start || !end) return;
  for (const [name, { x, y }] of Object.entries({
    from: middleOf(start, element),
    to: middleOf(end, element),
  })) {
    element.style.setProperty(`--${name}-x`, `${x}px`);
    element.style.setProperty(`--${name}-y`, `${y}px`);
  }
  element.toggleAttribute("data-flying", true);
}

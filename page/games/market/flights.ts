// A gift flies from seat to seat.

import { h, part } from "../../lib/dom";
import { middleOf } from "../../lib/fly";
import { afterPaint } from "../../lib/frame";
import type { State } from "./state";

export function giftFlight({ gift, play }: State) {
  if (!gift?.flies) return null;
  const mine = play?.own.some(({ seat }) => seat === gift.seat);
  return part(flight, gift.count, mine ? `.panel-${gift.seat} .hand-box` : face(gift.seat), face(gift.to));
}

function face(seat: number) {
  return `.seat-${seat} .portrait`;
}

/** `from` and `to` are selectors. */
function flight(key: number, from: string, to: string) {
  const created = (element: HTMLElement) => afterPaint(() => launch(element, [from, to]));
  return h("i", { class: "art back flight", key, created });
}

function launch(element: HTMLElement, selectors: string[]) {
  const [start, end] = selectors.map((selector) => element.closest(".board")?.querySelector(selector));
  if (!start || !end) return;
  const ends = { from: middleOf(start, element), to: middleOf(end, element) };
  for (const [name, { x, y }] of Object.entries(ends)) {
    element.style.setProperty(`--${name}-x`, `${x}px`);
    element.style.setProperty(`--${name}-y`, `${y}px`);
  }
  element.toggleAttribute("data-flying", true);
}

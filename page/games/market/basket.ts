// The basket's spot, and the basket as it is snatched from it and slid back. basket.css moves it.

import { type Child, classes, h } from "../../lib/dom";
import { middleOf } from "../../lib/fly";
import { watchSize } from "../../lib/measure";
import { pref } from "../../lib/prefs";
import { onShove } from "./sliding";

/**
 * `toward` is a selector. A `near` carrier plays on this device, and may be able to `push`. One who is `busy` has
 * something else to touch or to see meanwhile, so the basket goes only a short way.
 */
export type Carrier = {
  face: Child;
  toward: string;
  near: boolean;
  busy: boolean;
  returning: boolean;
  push?: () => void;
};

/** @param fixed What stays in the spot when the basket leaves. */
export function basketSpot(basket: Child, carrier: Carrier | null, ...fixed: Child[]) {
  const marks = {
    away: carrier,
    near: carrier?.near,
    busy: carrier?.busy,
    returning: carrier?.returning,
    still: pref("quick"),
  };
  const push = carrier?.push;
  return h(
    "div",
    { class: classes("basket-spot", marks) },
    carrier &&
      h("i", { class: "aim", key: carrier.toward, created: (aim: Element) => follow(aim, carrier.toward) }),
    h(
      "div",
      { class: classes("carried", { pushable: push }), ...(push && onShove(push)) },
      basket,
      carrier && h("span", { class: "grip" }, carrier.face),
    ),
    fixed,
  );
}

/** Tells the style sheet where the basket goes, before it is next painted and whenever the spot's size changes. */
function follow(aim: Element, toward: string) {
  watchSize(aim, ({ width, height }) => {
    const [spot, target] = [aim.parentElement, aim.closest(".board")?.querySelector(toward)];
    if (!spot || !target) return;
    const { x, y } = middleOf(target, aim);
    spot.style.setProperty("--to-x", `${x - width / 2}px`);
    spot.style.setProperty("--to-y", `${y - height / 2}px`);
  });
}

// A card slid across the board, onto a place in the basket or to another shopper. Each finger slides its own.

import { SLIP_PX, timeOf } from "../../lib/input";

/**
 * Follows the pointer that has just pressed a card. A copy moves, since the card's own panel may be turned.
 * @param targets A selector.
 */
export function slide(
  press: PointerEvent,
  card: HTMLElement,
  targets: string,
  drop: (target: HTMLElement, time: number) => void,
) {
  const ended = new AbortController();
  let copy: HTMLElement | undefined;
  let target: HTMLElement | undefined;

  function move({ clientX: x, clientY: y }: PointerEvent) {
    if (!copy && Math.hypot(x - press.clientX, y - press.clientY) < SLIP_PX) return;
    copy ??= copyOf(card);
    const corner = copy.parentElement?.getBoundingClientRect();
    copy.style.translate = `${x - (corner?.x ?? 0)}px ${y - (corner?.y ?? 0)}px`;
    target?.removeAttribute("data-under-card");
    target = document.elementsFromPoint(x, y).find((each) => each.matches(targets)) as typeof target;
    target?.toggleAttribute("data-under-card", true);
  }

  function end() {
    ended.abort();
    copy?.remove();
    target?.removeAttribute("data-under-card");
  }

  function release(event: PointerEvent) {
    move(event);
    end();
    if (target) drop(target, timeOf(event));
  }

  for (const [type, act] of Object.entries({ pointermove: move, pointerup: release, pointercancel: end })) {
    const mine = (event: Event) =>
      (event as PointerEvent).pointerId === press.pointerId && act(event as PointerEvent);
    document.addEventListener(type, mine, { capture: true, signal: ended.signal });
  }
}

function copyOf(card: HTMLElement) {
  const copy = document.createElement("span");
  copy.className = "shelf list sliding";
  copy.style.setProperty("--good", getComputedStyle(card).getPropertyValue("--good"));
  copy.append(...[...card.children].map((good) => good.cloneNode()));
  card.closest(".holder")?.querySelector(".sky")?.append(copy);
  return copy;
}

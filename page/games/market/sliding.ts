// A card slid onto a place in the basket or to another shopper, and the basket shoved home. Each finger has its own.

import { onPress, SLIP_PX, timeOf } from "../../lib/input";

/** The basket follows a finger this far, and then goes on by itself. */
const SHOVE_PX = 48;

type Drag = {
  /** Once the pointer has left the place that it pressed. */
  move: (event: PointerEvent, across: number, down: number) => void;
  release: (event: PointerEvent, moved: boolean) => void;
  /** However it ends. */
  tidy: () => void;
};

/** Returns a function that ends it early. */
function drag(press: PointerEvent, { move, release, tidy }: Drag) {
  const ended = new AbortController();
  const { signal } = ended;
  const end = () => ended.abort();
  let moved = false;
  function follow(event: PointerEvent) {
    if (event.pointerId !== press.pointerId) return;
    if (event.type === "pointercancel") return end();
    const [across, down] = [event.clientX - press.clientX, event.clientY - press.clientY];
    moved ||= Math.hypot(across, down) > SLIP_PX;
    if (moved) move(event, across, down);
    if (event.type !== "pointerup" || signal.aborted) return;
    release(event, moved);
    end();
  }
  for (const type of ["pointermove", "pointerup", "pointercancel"] as const)
    document.addEventListener(type, follow, { capture: true, signal });
  // Turning the device puts something else under the finger.
  addEventListener("resize", end, { signal });
  signal.addEventListener("abort", tidy);
  return end;
}

/**
 * A copy of the card moves, since its own panel may be turned. It goes back when the card is no longer the chosen
 * one, as when someone else takes the basket.
 * @param targets A selector.
 */
export function slide(
  press: PointerEvent,
  card: HTMLElement,
  targets: string,
  drop: (target: HTMLElement, time: number) => void,
) {
  let copy: HTMLElement | undefined;
  let target: HTMLElement | undefined;
  const watcher = new MutationObserver(([{ oldValue }]) => {
    if (oldValue?.includes("selected") && !card.matches(".selected")) end();
  });
  watcher.observe(card, { attributeFilter: ["class"], attributeOldValue: true });
  const end = drag(press, {
    move({ clientX: x, clientY: y }) {
      copy ??= copyOf(card);
      const corner = copy.parentElement?.getBoundingClientRect();
      copy.style.translate = `${x - (corner?.x ?? 0)}px ${y - (corner?.y ?? 0)}px`;
      target?.removeAttribute("data-under-card");
      target = document.elementsFromPoint(x, y).find((each) => each.matches(targets)) as typeof target;
      target?.toggleAttribute("data-under-card", true);
    },
    release: (event) => target && drop(target, timeOf(event)),
    tidy() {
      watcher.disconnect();
      copy?.remove();
      target?.removeAttribute("data-under-card");
    },
  });
}

/** The basket follows the finger towards its spot, and never away from it. A finger that stays put has tapped. */
function shove(press: PointerEvent, pressed: HTMLElement, push: () => void, tap: () => void) {
  const basket = pressed.closest(".board")?.querySelector<HTMLElement>(".carried");
  if (!basket) return;
  const [x, y] = ["--to-x", "--to-y"].map(
    (name) => -Number.parseFloat(getComputedStyle(basket).getPropertyValue(name)) || 0,
  );
  const length = Math.hypot(x, y) || 1;
  let gone = 0;
  const end = drag(press, {
    move(_, across, down) {
      gone = Math.max((across * x + down * y) / length, 0);
      basket.toggleAttribute("data-dragged", true);
      basket.style.translate = `${(x * gone) / length}px ${(y * gone) / length}px`;
      if (gone < SHOVE_PX) return;
      push();
      end();
    },
    // Where a tap means something else, a finger that slipped must not push.
    release: (_, moved) => (!moved || tap !== push || gone > SLIP_PX) && tap(),
    tidy() {
      basket.removeAttribute("data-dragged");
      basket.style.translate = "";
    },
  });
}

function copyOf(card: HTMLElement) {
  const copy = document.createElement("span");
  copy.className = "shelf list sliding";
  copy.style.setProperty("--good", getComputedStyle(card).getPropertyValue("--good"));
  copy.append(...[...card.children].map((good) => good.cloneNode()));
  card.closest(".holder")?.querySelector(".sky")?.append(copy);
  return copy;
}

/** Props for whatever pushes the basket back. */
export function onShove(push: () => void, tap = push) {
  return onPress(tap, (press, element) => shove(press, element, push, tap));
}

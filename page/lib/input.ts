// Fingers and keys.

import { paintFirst } from "./frame";

/** When each element last had a pointer's event. */
const touchedAt: WeakMap<Element, number> = new WeakMap();
const CLICK_FOLLOWS_MS = 800;
/** A finger that moves further than this is swiping. */
export const SLIP_PX = 16;
/** No event waits this long to be handled, on a page that is fit to race. */
const MAX_WAIT_MS = 1000;
let landing: { element: Element; x: number; y: number } | null = null;
let usingKeys = false;

export function noticeKeyboardUse() {
  addEventListener("keydown", () => (usingKeys = true), true);
  addEventListener("pointerdown", () => (usingKeys = false), true);
}

/** When it happened, on the clock of `performance.now`. Some iOS releases stamp events by another. */
export function timeOf({ timeStamp }: Event) {
  const now = performance.now();
  return timeStamp <= now && now - timeStamp < MAX_WAIT_MS ? timeStamp : now;
}

function noteTouch(event: Event, element: Element) {
  touchedAt.set(element, event.timeStamp);
}

function disabled(element: Element) {
  return element.getAttribute("aria-disabled") === "true";
}

/** What a touch leads to can take a slow phone several frames to draw. */
function showPressed(element: Element) {
  if (disabled(element)) return;
  element.toggleAttribute("data-pressed", true);
  paintFirst(() => element.removeAttribute("data-pressed"));
}

/**
 * Keys and screen readers click. A finger's click is left out: it comes late and for one finger only, and on a
 * slow phone the mouse events that lead up to it take longer than a frame.
 */
function withoutAFingersClick(act: (time: number) => void) {
  return {
    ontouchend(event: TouchEvent) {
      if (event.cancelable) event.preventDefault();
    },
    onclick(event: MouseEvent, element: Element) {
      const touched = touchedAt.get(element) ?? -Infinity;
      if (usingKeys || event.timeStamp - touched > CLICK_FOLLOWS_MS) act(timeOf(event));
    },
  };
}

/**
 * Props that act on the touch itself, each finger on its own.
 * @param follow Takes a pointer's press instead, for a control that can be dragged.
 */
export function onPress(
  act: (time: number) => void,
  follow?: (press: PointerEvent, element: HTMLElement) => void,
) {
  return {
    ...withoutAFingersClick(act),
    onpointerdown(event: PointerEvent, element: HTMLElement) {
      noteTouch(event, element);
      if (event.button !== 0) return;
      showPressed(element);
      if (follow) follow(event, element);
      else act(timeOf(event));
    },
    onpointerup: noteTouch,
  };
}

function noteSwipe({ clientX, clientY }: PointerEvent) {
  if (landing && Math.hypot(clientX - landing.x, clientY - landing.y) > SLIP_PX) landing = null;
}

/** Props that act when a lone finger lifts from where it landed. A mouse clicks as usual. */
export function onTap(act: () => void) {
  return {
    ...withoutAFingersClick(act),
    onpointerdown(event: PointerEvent, element: Element) {
      landing =
        event.isPrimary && !disabled(element) ? { element, x: event.clientX, y: event.clientY } : null;
    },
    onpointermove: noteSwipe,
    /** A finger's events all go to the element that it first touched. */
    onpointerup(event: PointerEvent, element: Element) {
      if (event.pointerType === "mouse") return;
      noteTouch(event, element);
      noteSwipe(event);
      if (landing?.element !== element) return;
      landing = null;
      showPressed(element);
      act();
    },
  };
}

/** Put a keyboard player's focus on what they must now choose from. */
export function guideFocus(root: Element, selector: string) {
  if (!usingKeys || document.querySelector("dialog[open]") || document.activeElement?.matches(selector))
    return;
  (root.querySelector(selector) as HTMLElement | null)?.focus({ preventScroll: true });
}

/** Within a board, a key presses the button that has it as its `aria-keyshortcuts`. */
export function pressShortcut(event: KeyboardEvent, board: Element) {
  if (event.ctrlKey || event.metaKey || event.altKey || !/^[\w?]$/.test(event.key)) return;
  const button = board.querySelector(`[aria-keyshortcuts~="${event.key.toUpperCase()}"]`);
  (button as HTMLElement | null)?.click();
}

/** Arrow keys move round a grid of buttons, over any gaps. */
export function moveInGrid(event: KeyboardEvent, grid: Element, columns: number) {
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  if (!step) return;
  event.preventDefault();
  const cells = [...grid.children];
  let index = cells.indexOf(event.target as Element) + step;
  while (cells[index] && cells[index].tagName !== "BUTTON") index += step;
  (cells[index] as HTMLElement | undefined)?.focus();
}

/**
 * Props for a form. An Enter that only confirms an IME's choice does not submit it; Safari reports that
 * Enter after the composition has ended, but still with key code 229.
 */
export function onSubmit(act: (fields: FormData) => void) {
  return {
    onkeydown(event: KeyboardEvent) {
      if (event.key === "Enter" && (event.isComposing || event.keyCode === 229)) event.preventDefault();
    },
    onsubmit(event: SubmitEvent, form: HTMLFormElement) {
      event.preventDefault();
      act(new FormData(form));
    },
  };
}

/** A field's length limit can cut an emoji in half, and half of one is not text. */
export function tidyName(typed: string) {
  return typed.replace(/\p{Surrogate}/gu, "").trim();
}

/** Where a pointer came down on each element, or null once it is dragging. */
const scrubbedFrom: WeakMap<Element, { x: number; y: number } | null> = new WeakMap();

/** Props that act on a tap, or all along a sideways drag. A swipe up or down is left to scroll the page. */
export function onScrub(act: (event: MouseEvent, element: Element) => void) {
  return {
    onclick: act,
    onpointerdown: ({ clientX: x, clientY: y }: PointerEvent, element: Element) =>
      scrubbedFrom.set(element, { x, y }),
    onpointermove(event: PointerEvent, element: Element) {
      const from = scrubbedFrom.get(element);
      if (!event.buttons || from === undefined) return;
      if (from && Math.abs(event.clientX - from.x) < Math.max(SLIP_PX, Math.abs(event.clientY - from.y)))
        return;
      scrubbedFrom.set(element, null);
      act(event, element);
    },
  };
}

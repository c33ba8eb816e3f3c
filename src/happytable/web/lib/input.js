// Fingers and keys.

import { paintFirst } from "./frame.js";

/** When each element last had a pointer's event. @type {WeakMap<Element, number>} */
const touchedAt = new WeakMap();
const CLICK_FOLLOWS_MS = 800;
/** A finger that moves further than this is swiping. */
const SLIP_PX = 16;
/** No event waits this long to be handled, on a page that is fit to race. */
const MAX_WAIT_MS = 1000;
/** @type {{ element: Element, x: number, y: number } | null} */
let landing = null;
let usingKeys = false;

export function noticeKeyboardUse() {
  addEventListener("keydown", () => (usingKeys = true), true);
  addEventListener("pointerdown", () => (usingKeys = false), true);
}

/** When it happened, on the clock of `performance.now`. Some iOS releases stamp events by another. @param {Event} event */
function timeOf({ timeStamp }) {
  const now = performance.now();
  return timeStamp <= now && now - timeStamp < MAX_WAIT_MS ? timeStamp : now;
}

/** @param {Event} event @param {Element} element */
function noteTouch(event, element) {
  touchedAt.set(element, event.timeStamp);
}

/** @param {Element} element */
function disabled(element) {
  return element.getAttribute("aria-disabled") === "true";
}

/** What a touch leads to can take a slow phone several frames to draw. @param {Element} element */
function showPressed(element) {
  if (disabled(element)) return;
  element.toggleAttribute("data-pressed", true);
  paintFirst(() => element.removeAttribute("data-pressed"));
}

/**
 * Keys and screen readers click. A finger's click is left out: it comes late and for one finger only, and on a
 * slow phone the mouse events that lead up to it take longer than a frame.
 * @param {(time: number) => void} act
 */
function withoutAFingersClick(act) {
  return {
    /** @param {TouchEvent} event */
    ontouchend(event) {
      if (event.cancelable) event.preventDefault();
    },
    /** @param {MouseEvent} event @param {Element} element */
    onclick(event, element) {
      const touched = touchedAt.get(element) ?? -Infinity;
      if (usingKeys || event.timeStamp - touched > CLICK_FOLLOWS_MS) act(timeOf(event));
    },
  };
}

/** Props that act on the touch itself, each finger on its own. @param {(time: number) => void} act */
export function onPress(act) {
  return {
    ...withoutAFingersClick(act),
    /** @param {PointerEvent} event @param {Element} element */
    onpointerdown(event, element) {
      noteTouch(event, element);
      if (event.button !== 0) return;
      showPressed(element);
      act(timeOf(event));
    },
    onpointerup: noteTouch,
  };
}

/** @param {PointerEvent} event */
function noteSwipe({ clientX, clientY }) {
  if (landing && Math.hypot(clientX - landing.x, clientY - landing.y) > SLIP_PX) landing = null;
}

/**
 * Props that act when a lone finger lifts from where it landed. A mouse clicks as usual.
 * @param {() => void} act
 */
export function onTap(act) {
  return {
    ...withoutAFingersClick(act),
    /** @param {PointerEvent} event @param {Element} element */
    onpointerdown(event, element) {
      landing =
        event.isPrimary && !disabled(element) ? { element, x: event.clientX, y: event.clientY } : null;
    },
    onpointermove: noteSwipe,
    /** A finger's events all go to the element that it first touched. @param {PointerEvent} event @param {Element} element */
    onpointerup(event, element) {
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

/** Put a keyboard player's focus on what they must now choose from. @param {Element} root @param {string} selector */
export function guideFocus(root, selector) {
  if (!usingKeys || document.querySelector("dialog[open]") || document.activeElement?.matches(selector))
    return;
  /** @type {HTMLElement | null} */ (root.querySelector(selector))?.focus({ preventScroll: true });
}

/** Within a board, a key presses the button that has it as its `aria-keyshortcuts`. @param {KeyboardEvent} event @param {Element} board */
export function pressShortcut(event, board) {
  if (event.ctrlKey || event.metaKey || event.altKey || !/^[\w?]$/.test(event.key)) return;
  const button = board.querySelector(`[aria-keyshortcuts~="${event.key.toUpperCase()}"]`);
  /** @type {HTMLElement | null} */ (button)?.click();
}

/** Arrow keys move round a grid of buttons, over any gaps. @param {KeyboardEvent} event @param {Element} grid @param {number} columns */
export function moveInGrid(event, grid, columns) {
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  if (!step) return;
  event.preventDefault();
  const cells = [...grid.children];
  let index = cells.indexOf(/** @type {Element} */ (event.target)) + step;
  while (cells[index] && cells[index].tagName !== "BUTTON") index += step;
  /** @type {HTMLElement | undefined} */ (cells[index])?.focus();
}

/**
 * Props for a form. An Enter that only confirms an IME's choice does not submit it; Safari reports that
 * Enter after the composition has ended, but still with key code 229.
 * @param {(fields: FormData) => void} act
 */
export function onSubmit(act) {
  return {
    /** @param {KeyboardEvent} event */
    onkeydown(event) {
      if (event.key === "Enter" && (event.isComposing || event.keyCode === 229)) event.preventDefault();
    },
    /** @param {SubmitEvent} event @param {HTMLFormElement} form */
    onsubmit(event, form) {
      event.preventDefault();
      act(new FormData(form));
    },
  };
}

/** A field's length limit can cut an emoji in half, and half of one is not text. @param {string} typed */
export function tidyName(typed) {
  return typed.replace(/\p{Surrogate}/gu, "").trim();
}

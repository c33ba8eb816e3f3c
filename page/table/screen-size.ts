// How much room this window has for people who share it.

import type { ResizeCommand } from "../lib/protocol";

type ScreenSize = ResizeCommand["screen_size"];

const SHORT_SIDE_PX = 600;
const LONG_SIDE_PX = 900;

const watchers = new Set<() => void>();
let size: ScreenSize | undefined;
let width = 0;

/** By media queries, since `innerWidth` changes as Safari is pinched. */
function measure(): ScreenSize {
  const sides = (px: number) =>
    ["width", "height"].map((side) => matchMedia(`(min-${side}: ${px}px)`).matches);
  if (!sides(SHORT_SIDE_PX).every(Boolean)) return "phone";
  return sides(LONG_SIDE_PX).some(Boolean) ? "large" : "small";
}

function follow() {
  // On some tablets the keyboard takes its room from the window, just as someone is sitting down.
  const typing = (document.activeElement as HTMLInputElement | null)?.type === "text";
  if (typing && innerWidth === width && size !== "phone") return;
  const before = size;
  [size, width] = [measure(), innerWidth];
  if (size !== before) for (const changed of watchers) changed();
}

export function screenSize() {
  if (!size) {
    [size, width] = [measure(), innerWidth];
    addEventListener("resize", follow);
  }
  return size;
}

export function watchScreenSize(changed: () => void, closed: AbortSignal) {
  screenSize();
  // The next screen may pass the same function before this one has closed.
  const watcher = () => changed();
  watchers.add(watcher);
  closed.addEventListener("abort", () => watchers.delete(watcher));
}

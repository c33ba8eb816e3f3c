// The second half of a double tap, or of a double key press, must not work whatever has taken the first's place.

export const REPEAT_MS = 450;
const REPEATS_IGNORED = 2;
const SAME_PLACE_PX = 40;
const CONTROLS = "a, button, input, label, select, summary";

export type Tap = {
  id: number;
  x: number;
  y: number;
  time: number;
  repeats: number;
  control: Element | null;
  label: string;
};

/** `data-means` is for a button whose work changes while its words do not. */
function labelOf(control: Element | null) {
  return (
    control?.getAttribute("data-means") ?? control?.getAttribute("aria-label") ?? control?.textContent ?? ""
  );
}

function stillThere({ x, y, control, label }: Tap) {
  return (
    (document.elementFromPoint(x, y)?.closest(CONTROLS) ?? null) === control && labelOf(control) === label
  );
}

function swallow(event: Event) {
  event.preventDefault();
  event.stopPropagation();
}

function ignoreRepeatedTaps() {
  /** Several, since several people may share the screen. */
  let taps: Tap[] = [];
  let ignored: { id: number; liftedAt: number } | null = null;
  const down = (event: PointerEvent) => {
    const { pointerId: id, clientX: x, clientY: y, timeStamp: time } = event;
    taps = taps.filter((tap) => time - tap.time < REPEAT_MS);
    const first = taps.find((tap) => Math.hypot(x - tap.x, y - tap.y) < SAME_PLACE_PX && !stillThere(tap));
    ignored = first ? { id, liftedAt: time } : null;
    if (first) {
      // Whoever keeps on tapping means it.
      if (++first.repeats < REPEATS_IGNORED) first.time = time;
      return swallow(event);
    }
    const control = (event.target as Element).closest(CONTROLS);
    taps.push({ id, x, y, time, repeats: 0, control, label: labelOf(control) });
  };
  const up = (event: PointerEvent) => {
    const tap = taps.filter(({ id }) => id === event.pointerId).pop();
    if (ignored?.id === event.pointerId) {
      ignored.liftedAt = event.timeStamp;
      swallow(event);
    } else if (tap) tap.time = event.timeStamp;
  };
  const click = (event: MouseEvent) => {
    if (ignored && event.detail && event.timeStamp - ignored.liftedAt < REPEAT_MS) swallow(event);
  };
  addEventListener("pointerdown", down, true);
  addEventListener("pointerup", up, true);
  addEventListener("click", click, true);
  // A touch that turns into scrolling was no tap.
  addEventListener(
    "pointercancel",
    ({ pointerId }) => (taps = taps.filter(({ id }) => id !== pointerId)),
    true,
  );
}

function ignoreRepeatedKeys() {
  let last: { key: string; target: EventTarget | null; means?: string; time: number } | null = null;
  const down = (event: KeyboardEvent) => {
    const { key, target, timeStamp: time } = event;
    const presses = /^(Enter|[\w ])$/.test(key) && !(target as Element).matches?.("input, select");
    const means = (target as HTMLElement).dataset?.means;
    const repeats =
      last?.key === key && (last.target !== target || last.means !== means) && time - last.time < REPEAT_MS;
    if (presses && (event.repeat || repeats)) swallow(event);
    else last = { key, target, means, time };
  };
  addEventListener("keydown", down, true);
}

export function ignoreRepeats() {
  ignoreRepeatedTaps();
  ignoreRepeatedKeys();
}

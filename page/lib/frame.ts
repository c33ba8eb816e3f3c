// However often the page is asked to draw, it draws once, in the next frame.

const wanted: Set<() => void> = new Set();
let yielding: "no" | "asked" | "done" = "no";
const awaitingPaint: Array<() => void> = [];

export function drawSoon(draw: () => void) {
  if (!wanted.size) requestAnimationFrame(drawAll);
  wanted.add(draw);
}

/**
 * Leaves the next frame to the change that the caller has just made, so that a slow phone shows it at once.
 * Everything else is drawn one frame later, together with `undo`, however many more calls come meanwhile.
 */
export function paintFirst(undo: () => void) {
  if (yielding === "no") yielding = "asked";
  drawSoon(undo);
}

function drawAll() {
  if (yielding === "asked") {
    yielding = "done";
    afterPaint(() => requestAnimationFrame(drawAll));
    return;
  }
  yielding = "no";
  const draws = [...wanted];
  wanted.clear();
  for (const draw of draws) draw();
}

/**
 * Call it while drawing. A frame's callbacks run before its layout and paint; a message that one of them posts
 * is handled after both. Safari delivers the messages of separate channels in any order, so each runs the oldest act.
 */
export function afterPaint(act: () => void) {
  awaitingPaint.push(act);
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    awaitingPaint.shift()?.();
  };
  port2.postMessage(null);
}

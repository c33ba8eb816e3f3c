// However often the page is asked to draw, it draws once, in the next frame.

/** @type {Set<() => void>} */
const wanted = new Set();
/** @type {"no" | "asked" | "done"} */
let yielding = "no";
/** @type {Array<() => void>} */
const awaitingPaint = [];

/** @param {() => void} draw */
export function drawSoon(draw) {
  if (!wanted.size) requestAnimationFrame(drawAll);
  wanted.add(draw);
}

/**
 * Leaves the next frame to the change that the caller has just made, so that a slow phone shows it at once.
 * Everything else is drawn one frame later, together with `undo`, however many more calls come meanwhile.
 * @param {() => void} undo
 */
export function paintFirst(undo) {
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
 * @param {() => void} act
 */
export function afterPaint(act) {
  awaitingPaint.push(act);
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    awaitingPaint.shift()?.();
  };
  port2.postMessage(null);
}

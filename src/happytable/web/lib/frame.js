// However often the page is asked to draw, it draws once, in the next frame.

/** @type {Set<() => void>} */
const wanted = new Set();

/** @param {() => void} draw */
export function drawSoon(draw) {
  if (!wanted.size) requestAnimationFrame(drawAll);
  wanted.add(draw);
}

function drawAll() {
  const draws = [...wanted];
  wanted.clear();
  for (const draw of draws) draw();
}

/**
 * Call it while drawing. A frame's callbacks run before its layout and paint; a message that one of them posts
 * is handled after both.
 * @param {() => void} act
 */
export function afterPaint(act) {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    act();
  };
  port2.postMessage(null);
}

// Tells the style sheets how large a box is. Container queries could, but made every layout ten times slower.

/** @type {WeakSet<Element>} */
const measured = new WeakSet();

/**
 * Keeps `--NAME-w` and `--NAME-h` on the element, and `data-wide` while it is at least that much wider than high.
 * @param {HTMLElement} element @param {string} name @param {number} [wideFrom]
 */
export function measure(element, name, wideFrom = Infinity) {
  if (measured.has(element)) return;
  measured.add(element);
  new ResizeObserver(([{ contentRect }]) => {
    if (!contentRect.height) return;
    element.style.setProperty(`--${name}-w`, `${contentRect.width}px`);
    element.style.setProperty(`--${name}-h`, `${contentRect.height}px`);
    element.toggleAttribute("data-wide", contentRect.width >= wideFrom * contentRect.height);
  }).observe(element);
}

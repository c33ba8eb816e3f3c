// Tells the style sheets how large a box is. Container queries could, but made every layout ten times slower.

/** @param {Element} element @param {(box: { width: number, height: number }) => void} tell */
export function watchSize(element, tell) {
  new ResizeObserver(([{ contentRect }]) => {
    if (contentRect.width && contentRect.height)
      tell({ width: contentRect.width, height: contentRect.height });
  }).observe(element);
}

/**
 * For `created`. It keeps `--NAME-w` and `--NAME-h` on the element, and `data-wide` while the element is at least
 * that much wider than high.
 * @param {string} name @param {number} [wideFrom] @returns {(element: HTMLElement) => void}
 */
export function measured(name, wideFrom = Infinity) {
  return (element) =>
    watchSize(element, ({ width, height }) => {
      element.style.setProperty(`--${name}-w`, `${width}px`);
      element.style.setProperty(`--${name}-h`, `${height}px`);
      element.toggleAttribute("data-wide", width >= wideFrom * height);
    });
}

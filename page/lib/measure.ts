// Tells the style sheets how large a box is. Container queries could, but made every layout ten times slower.

export function watchSize(element: Element, tell: (box: { width: number; height: number }) => void) {
  new ResizeObserver(([{ contentRect }]) => {
    if (contentRect.width && contentRect.height)
      tell({ width: contentRect.width, height: contentRect.height });
  }).observe(element);
}

/**
 * For `created`. It keeps `--NAME-w` and `--NAME-h` on the element, and `data-wide` while the element is at least
 * that much wider than high.
 */
export function measured(name: string, wideFrom: number = Infinity): (element: HTMLElement) => void {
  return (element) =>
    watchSize(element, ({ width, height }) => {
      element.style.setProperty(`--${name}-w`, `${width}px`);
      element.style.setProperty(`--${name}-h`, `${height}px`);
      element.toggleAttribute("data-wide", width >= wideFrom * height);
    });
}

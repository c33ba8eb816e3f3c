// Pictures that fly across a board.

export const BETWEEN_FLYERS_MS = 70;

/** The middle of an element, measured from the corner of the one that pictures fly in. */
export function middleOf(element: Element, sky: Element) {
  const [{ x, y, width, height }, corner] = [element.getBoundingClientRect(), sky.getBoundingClientRect()];
  return { x: x + width / 2 - corner.x, y: y + height / 2 - corner.y };
}

/** @param flight Between two selectors. */
export function fly(
  root: Element,
  { pictures, from, to, ms }: { pictures: string[]; from: string; to: string; ms: number },
) {
  const [sky, start, end] = [".sky", from, to].map((selector) => root.querySelector(selector));
  if (!sky || !start || !end || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const size = Number.parseFloat(getComputedStyle(end).fontSize) * 2.4;
  const transform = [start, end].map((element) => {
    const { x, y } = middleOf(element, sky);
    return `translate(${x - size / 2}px, ${y - size / 2}px)`;
  });
  for (const [index, picture] of pictures.entries()) {
    const flyer = document.createElement("i");
    flyer.className = `art flyer ${picture}`;
    flyer.style.width = flyer.style.height = `${size}px`;
    sky.append(flyer);
    const timing = { duration: ms, delay: index * BETWEEN_FLYERS_MS, easing: "ease-in-out" };
    flyer.animate({ transform, opacity: [1, 1] }, timing).onfinish = () => flyer.remove();
  }
}

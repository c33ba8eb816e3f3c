// Pictures that fly across a board.

export const BETWEEN_FLYERS_MS = 70;

/** @param {Element} root @param {{ pictures: string[], from: string, to: string, ms: number }} flight Between two selectors. */
export function fly(root, { pictures, from, to, ms }) {
  const [sky, start, end] = [".sky", from, to].map((selector) => root.querySelector(selector));
  if (!sky || !start || !end || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const size = Number.parseFloat(getComputedStyle(end).fontSize) * 2.4;
  const corner = sky.getBoundingClientRect();
  const transform = [start, end].map((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return `translate(${x - corner.x + (width - size) / 2}px, ${y - corner.y + (height - size) / 2}px)`;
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

// Where each card of a hand lies. A card keeps its place until it is played, and a gift fills a gap.

import { equal } from "../../lib/values.js";

/** @typedef {Array<string[] | null>} Places */
/** @typedef {{ width: number, height: number }} Box */

const SPARE_WHEN_LAID = 4;
const SPARE_AT_LEAST = 2;
const WIDEST_GAP = 2;
const NARROWEST_GAP = 0.5;
const LEGIBLE = 20;
const COMFORTABLE_CARD = 44;
const SMALLEST_CARD = 24;
/** A card is two goods wide and three high, with a little over. */
const TALLNESS = 1.56;

/** @param {Places} before @param {string[][]} hand @returns {Places} */
export function hold(before, hand) {
  const unplaced = [...hand];
  const places = before.map((card) => {
    const index = unplaced.findIndex((each) => equal(each, card));
    return index < 0 ? null : unplaced.splice(index, 1)[0];
  });
  for (const card of unplaced) {
    const gap = places.indexOf(null);
    places[gap < 0 ? places.length : gap] = card;
  }
  return places;
}

/** -1 if it is in none. @param {Places} places @param {string[] | undefined} card */
export function placeOf(places, card) {
  return card ? places.findIndex((each) => equal(each, card)) : -1;
}

/**
 * How many cards the grid is laid out for. It is laid again before it is full, but only when `mayMove`, or when a
 * card would otherwise have no place.
 * @param {number} before 0 if it has not been laid. @param {Places} places @param {Box} box @param {boolean} mayMove
 */
export function capacityFor(before, places, box, mayMove) {
  const [held, needed] = [places.filter(Boolean).length, places.map(Boolean).lastIndexOf(true) + 1];
  const { columns, rows } = grid(before, box);
  const wanted = Math.max(needed, mayMove ? held + SPARE_AT_LEAST : 0);
  if (before && wanted <= columns * rows) return before;
  // Spare places are not worth goods too small to read.
  let capacity = Math.max(held + SPARE_WHEN_LAID, needed);
  while (capacity > needed && grid(capacity, box).good < LEGIBLE) capacity--;
  return capacity;
}

/** A card that is a little small for a finger is better than one out of sight. @param {number} count @param {Box} box */
export function grid(count, box) {
  const comfortable = largestGoods(count, box, COMFORTABLE_CARD);
  const { rows, height, gap } = comfortable;
  return rows * (height + gap) - gap < box.height + 1 ? comfortable : largestGoods(count, box, SMALLEST_CARD);
}

/** The grid with the largest goods that has so many places. @param {number} count @param {Box} box @param {number} smallest */
function largestGoods(count, { width, height }, smallest) {
  let best = { columns: 1, rows: 1, gap: 0, width: 0, height: 0, good: -Infinity };
  for (let columns = 1; columns <= Math.max(count, 1); columns++) {
    const rows = Math.max(Math.ceil(count / columns), 1);
    const gap = Math.min(WIDEST_GAP, (width - smallest * columns) / Math.max(columns - 1, 1));
    if (gap < NARROWEST_GAP && columns > 1) break;
    const [wide, high] = [(width - gap * (columns - 1)) / columns, (height - gap * (rows - 1)) / rows];
    const good = Math.min(wide, high / TALLNESS) / 2;
    const size = {
      width: Math.max(good * 2, smallest),
      height: Math.max(good * 2 * TALLNESS, smallest),
    };
    if (good >= best.good) best = { columns, rows, gap, good, ...size };
  }
  return best;
}

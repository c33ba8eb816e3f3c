// Where each card of a hand lies. A card keeps its place until it is played, and a gift fills a gap.

import { equal } from "../../lib/values";

export type Places = Array<string[] | null>;
/** With `lying`, cards are three goods wide and two high. */
export type Box = { width: number; height: number; lying?: boolean };

/** Empty places for gifts. Those who share a device have fewer, so that their cards fill their side. */
export const SPARE = { alone: { whenLaid: 3, atLeast: 2 }, sharing: { whenLaid: 1, atLeast: 1 } };
/** Or the last few cards would be huge. */
const MIN_PLACES = 4;
const USUAL_GAP = 2;
const GAP_SHARE = 0.035;
const NARROWEST_GAP = 0.5;
const EASY_TO_READ = 24;
const LEGIBLE = 20;
const COMFORTABLE_CARD = 44;
const MIN_CARD_PX = 24;
/** In goods. A card is two by three, with at least the first margin round them and the second if there is room. */
const MARGINS = [0.2, 0.8];
/** The share of an upright board's height that the stall has, by the most places that leave room for it. */
const STALL_SHARES = [
  [18, 0.52],
  [21, 0.47],
  [28, 0.385],
];
/** By hand the basket is touched, so it has to be low enough for a thumb. */
const BY_HAND_SHARE = [24, 0.55];
const MIN_STALL_SHARE = 0.365;

export function hold(before: Places, hand: string[][]): Places {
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

/** -1 if it is in none. */
export function placeOf(places: Places, card: string[] | undefined) {
  return card ? places.findIndex((each) => equal(each, card)) : -1;
}

/**
 * How many cards the grid is laid out for. It is laid again before it is full, but only when `mayMove`, or when a
 * card would otherwise have no place.
 * @param before 0 if it has not been laid.
 */
export function capacityFor(before: number, places: Places, box: Box, mayMove: boolean, spare = SPARE.alone) {
  const [held, needed] = [places.filter(Boolean).length, places.map(Boolean).lastIndexOf(true) + 1];
  const { columns, rows } = grid(before, box);
  const wanted = Math.max(needed, mayMove ? held + spare.atLeast : 0);
  if (before && wanted <= columns * rows) return before;
  // Spare places are not worth goods too small to read.
  let capacity = Math.max(held + spare.whenLaid, needed, MIN_PLACES);
  while (capacity > Math.max(held + spare.atLeast, needed) && grid(capacity, box).good < EASY_TO_READ)
    capacity--;
  while (capacity > needed && grid(capacity, box).good < LEGIBLE) capacity--;
  return capacity;
}

export function stallShare(capacity: number, byHand: boolean) {
  const shares = byHand ? [BY_HAND_SHARE, ...STALL_SHARES] : STALL_SHARES;
  return shares.find(([most]) => capacity <= most)?.[1] ?? MIN_STALL_SHARE;
}

/** A card that is a little small for a finger is better than one out of sight. */
export function grid(count: number, box: Box) {
  const comfortable = largestGoods(count, box, COMFORTABLE_CARD);
  const { rows, height, gap } = comfortable;
  return rows * (height + gap) - gap < box.height + 1 ? comfortable : largestGoods(count, box, MIN_CARD_PX);
}

/** The grid with the largest goods that has so many places. Of two as good, it is the one with fuller rows. */
function largestGoods(count: number, { width, height, lying }: Box, smallest: number) {
  const [[across, down], [tight, roomy]] = [lying ? [3, 2] : [2, 3], MARGINS];
  // A large screen can afford wider gaps.
  const widest = Math.max(
    USUAL_GAP,
    Math.floor(Math.sqrt((width * height) / Math.max(count, 1)) * GAP_SHARE),
  );
  let best = { columns: 1, rows: 1, gap: 0, width: 0, height: 0, good: -Infinity };
  for (let columns = 1; columns <= Math.max(count, 1); columns++) {
    const rows = Math.max(Math.ceil(count / columns), 1);
    const gap = Math.min(widest, (width - smallest * columns) / Math.max(columns - 1, 1));
    if (gap < NARROWEST_GAP && columns > 1) break;
    const [wide, high] = [(width - gap * (columns - 1)) / columns, (height - gap * (rows - 1)) / rows];
    const good = Math.min(wide / (across + tight), high / (down + tight));
    const size = {
      width: Math.max(Math.min(good * (across + roomy), wide), smallest),
      height: Math.max(Math.min(good * (down + roomy), high), smallest),
    };
    if (good > best.good) best = { columns, rows, gap, good, ...size };
  }
  return best;
}

// Where each card of a hand lies. A card keeps its place until it is played, and a gift fills a gap.

const SPARE_WHEN_LAID = 4;
const SPARE_AT_LEAST = 2;
const WIDEST_GAP = 2;
const NARROWEST_GAP = 0.5;
const LEGIBLE = 20;
const SMALLEST_CARD = 44;
/** A card is two goods wide and three high, with a little over. */
const TALLNESS = 1.56;

export class Places {
  /** @type {Array<string[] | null>} */
  cards = [];
  #room = 0;

  /** @param {string[][]} hand */
  hold(hand) {
    const unplaced = [...hand];
    this.cards = this.cards.map((card) => {
      const index = unplaced.findIndex((each) => String(each) === String(card));
      return index < 0 ? null : unplaced.splice(index, 1)[0];
    });
    for (const card of unplaced) {
      const gap = this.cards.indexOf(null);
      this.cards[gap < 0 ? this.cards.length : gap] = card;
    }
  }

  /**
   * The grid for a box. It is laid again only when `mayMove`, and before it is full.
   * @param {number} width @param {number} height @param {boolean} mayMove
   */
  grid(width, height, mayMove) {
    const held = this.cards.filter(Boolean).length;
    const { columns, rows } = largest(this.#room, width, height);
    if (!this.#room || (mayMove && held + SPARE_AT_LEAST > columns * rows)) {
      // Spare places are not worth goods too small to read; a card beyond them scrolls until the next basket.
      this.#room = held + SPARE_WHEN_LAID;
      while (this.#room > held && largest(this.#room, width, height).good < LEGIBLE) this.#room--;
    }
    return largest(this.#room, width, height);
  }
}

/** @param {number} count @param {number} width @param {number} height */
function largest(count, width, height) {
  let best = { columns: 1, rows: 1, gap: 0, width: 0, height: 0, good: -Infinity };
  for (let columns = 1; columns <= Math.max(count, 1); columns++) {
    const rows = Math.max(Math.ceil(count / columns), 1);
    const gap = Math.min(WIDEST_GAP, (width - SMALLEST_CARD * columns) / Math.max(columns - 1, 1));
    if (gap < NARROWEST_GAP && columns > 1) break;
    const [wide, high] = [(width - gap * (columns - 1)) / columns, (height - gap * (rows - 1)) / rows];
    const good = Math.min(wide, high / TALLNESS) / 2;
    const size = {
      width: Math.max(good * 2, SMALLEST_CARD),
      height: Math.max(good * 2 * TALLNESS, SMALLEST_CARD),
    };
    if (good >= best.good) best = { columns, rows, gap, good, ...size };
  }
  return best;
}

// Where each card of a hand lies. A card keeps its place until it is played, and a gift fills a gap.

const SPARE_WHEN_LAID = 4;
const SPARE_AT_LEAST = 2;
const GAP = 2;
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
   * The grid for a box. It is laid again only when `mayMove`, and before it is full, so a gift never forces it.
   * @param {number} width @param {number} height @param {boolean} mayMove
   */
  grid(width, height, mayMove) {
    const held = this.cards.filter(Boolean).length;
    const { columns, rows } = largest(this.#room, width, height);
    if (!this.#room || (mayMove && held + SPARE_AT_LEAST > columns * rows))
      this.#room = held + SPARE_WHEN_LAID;
    return largest(this.#room, width, height);
  }
}

/** @param {number} count @param {number} width @param {number} height */
function largest(count, width, height) {
  let best = { columns: 1, rows: 1, width: 0, height: 0, good: -Infinity };
  for (let columns = 1; columns <= Math.max(count, 1); columns++) {
    const rows = Math.max(Math.ceil(count / columns), 1);
    const [wide, high] = [(width - GAP * (columns - 1)) / columns, (height - GAP * (rows - 1)) / rows];
    const good = Math.min(wide, high / TALLNESS) / 2;
    if (wide < SMALLEST_CARD && columns > 1) break;
    if (good >= best.good)
      best = {
        columns,
        rows,
        width: Math.max(good * 2, SMALLEST_CARD),
        height: Math.max(good * 2 * TALLNESS, SMALLEST_CARD),
        good,
      };
  }
  return best;
}

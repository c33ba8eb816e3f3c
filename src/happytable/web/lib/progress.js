// What each person has done in practice. It stays in this browser.

/**
 * One basket or one puzzle: its kind, how long it took, how many answers were wrong, and whether the hand helped.
 * @typedef {[kind: string, ms: number, wrong: number, helped: 0 | 1]} Item
 *
 * @typedef {object} NewRun
 * @property {string} game
 * @property {string} kind
 * @property {number} number
 * @property {string} seed
 * @property {number} form Runs of one seed are matched in difficulty, whatever their forms.
 * @property {boolean} daily
 * @property {number} score Stars, or for a rush the baskets done.
 * @property {Item[]} items
 *
 * @typedef {NewRun & { id: string, at: number, day: string }} Run `at` is in seconds since 1970, and `day` is the player's own date.
 */

/** As YYYY-MM-DD, where the player is. */
export function today(now = new Date()) {
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((n) => `${n}`.padStart(2, "0")).join("-");
}

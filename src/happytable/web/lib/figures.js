// Speed and accuracy, from the items of practice runs.

/** @import { Item, Run } from "./progress.js" */

/** @param {number[]} values At least one. */
export function median(values) {
  const sorted = [...values].sort((one, other) => one - other);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

/** An item is `right` if it was answered at the first try, with no help. @param {Item[]} items At least one. */
export function figuresOf(items) {
  const right = items.filter(([, , wrong, helped]) => !wrong && !helped).length;
  return {
    count: items.length,
    right,
    percent: Math.round((100 * right) / items.length),
    wrong: items.reduce((sum, item) => sum + item[2], 0),
    helped: items.reduce((sum, item) => sum + item[3], 0),
    ms: median(items.map(([, ms]) => ms)),
  };
}

/** @param {Array<[string, Item]>} named */
function figuresByName(named) {
  /** @type {Map<string, Item[]>} */
  const groups = new Map();
  for (const [name, item] of named) (groups.get(name) ?? groups.set(name, []).get(name))?.push(item);
  return [...groups]
    .sort(([one], [other]) => (one < other ? -1 : 1))
    .map(([name, items]) => ({ name, ...figuresOf(items) }));
}

/** @param {Item[]} items */
export function figuresByKind(items) {
  return figuresByName(items.map((item) => [item[0], item]));
}

/** Only the days that were played, the earliest first. @param {Run[]} runs */
export function figuresByDay(runs) {
  return figuresByName(
    runs.flatMap(({ day, items }) => items.map((item) => /** @type {[string, Item]} */ ([day, item]))),
  );
}

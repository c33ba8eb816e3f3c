// Speed and accuracy, from the items of practice runs.

import type { Item, Run } from "./runs";

/** @param values At least one. */
export function median(values: number[]) {
  const sorted = [...values].sort((one, other) => one - other);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

/**
 * An item is `right` if it was answered at the first try, with no help.
 * @param items At least one.
 */
export function figuresOf(items: Item[]) {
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

function figuresByName(named: Array<[string, Item]>) {
  const groups: Map<string, Item[]> = new Map();
  for (const [name, item] of named) (groups.get(name) ?? groups.set(name, []).get(name))?.push(item);
  return [...groups]
    .sort(([one], [other]) => (one < other ? -1 : 1))
    .map(([name, items]) => ({ name, ...figuresOf(items) }));
}

export function figuresByKind(items: Item[]) {
  return figuresByName(items.map((item) => [item[0], item]));
}

/** Only the days that were played, the earliest first. */
export function figuresByDay(runs: Run[]) {
  return figuresByName(runs.flatMap(({ day, items }) => items.map((item) => [day, item] as [string, Item])));
}

// Plain data that is never changed in place.

/** Compares arrays and objects by their contents, and functions by identity. */
export function equal(a: any, b: any): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return false;
  if (Array.isArray(a))
    return Array.isArray(b) && a.length === b.length && a.every((each, i) => equal(each, b[i]));
  for (const key in a) if (!equal(a[key], b[key])) return false;
  for (const key in b) if (!(key in a) && b[key] !== undefined) return false;
  return !Array.isArray(b);
}

export function replaced<T>(items: T[], index: number, item: T) {
  return items.map((each, at) => (at === index ? item : each));
}

export function shuffled<T>(items: T[]) {
  const left = [...items];
  return items.map(() => left.splice(Math.floor(Math.random() * left.length), 1)[0]);
}

/** The seats that have the highest count. Nobody leads while every count is zero. */
export function leaders(counts: number[]) {
  const highest = Math.max(...counts);
  return [...counts.keys()].filter((seat) => highest > 0 && counts[seat] === highest);
}

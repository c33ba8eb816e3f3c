// Written by scripts/make_types.py.

// biome-ignore format: one option a line
export const OPTIONS = {
  refill_inspected: { usual: false, kind: "switch", values: [false, true], lengths: [], house: true },
  slaughter_tie: { usual: "nearest", kind: "word", values: ["nearest", "heaviest"], lengths: [], house: true },
  open_piles: { usual: false, kind: "switch", values: [false, true], lengths: [], house: false },
  coops: { usual: 5, kind: "number", values: [3, 5], lengths: [], house: true },
  inspection_at: { usual: 3, kind: "number", values: [2, 4], lengths: [], house: true },
  fines: { usual: [2, 1], kind: "numbers", values: [0, 5], lengths: [1, 3], house: true },
  rebound: { usual: 2, kind: "number", values: [0, 5], lengths: [], house: true },
  set_points: { usual: [1, 3, 6, 10, 15], kind: "numbers", values: [0, 99], lengths: [5, 5], house: true },
  feed_cards: { usual: 14, kind: "number", values: [6, 14], lengths: [], house: true },
};

// Written by scripts/make_types.py.

// biome-ignore format: one option a line
export const OPTIONS = {
  wild_clearance: { usual: false, kind: "switch", values: [false, true], lengths: [], house: true },
  kids: { usual: false, kind: "switch", values: [false, true], lengths: [], house: false },
  singles: { usual: false, kind: "switch", values: [false, true], lengths: [], house: true },
  going_out_bonus: { usual: 0, kind: "number", values: [0, 20], lengths: [], house: true },
};

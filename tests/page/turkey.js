// A position in turkey, for tests to vary.

const three = (value) => [value, value, value];

export function farmOf(changes) {
  return {
    options: {},
    phase: "pick",
    round: 1,
    farmer: 0,
    diet: "cake",
    cards_left: 60,
    coops: [["corn"], [], [], [], []],
    fat: three(0),
    piles: three(null),
    sets: three(null),
    picked: three(false),
    picks: null,
    meal: null,
    result: null,
    ...changes,
  };
}

// People and a run, for the tests of a device's history.

export const [CAT, MEI] = [
  { name: "", face: "cat" },
  { name: "小美", face: "rabbit" },
];

export const RUN = {
  game: "market",
  kind: "level",
  number: 1,
  seed: "a",
  form: 0,
  daily: false,
  score: 1,
  items: [["buy", 1500.4, 0, 0]],
};

export const stamped = (at, changes) => ({
  ...RUN,
  items: [["buy", 1500, 0, 0]],
  id: `${at}`,
  at,
  day: "2026-03-01",
  ...changes,
});

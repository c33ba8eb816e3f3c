// What Home shows of Happy Turkey Day.

/** @type {import("../index.js").Cover} */
export const cover = {
  picture: "games/turkey/cover.svg",
  usualPreset: "box",
  practice: true,
  pad: true,
  shorter: { feed_cards: 8 },
};

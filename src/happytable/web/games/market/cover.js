// What Home shows of Mom's Happy Hours.

/** @type {import("../index.js").Cover} */
export const cover = {
  picture: "games/market/cover.svg",
  usualPreset: "quick",
  practice: true,
  childrensLesson: true,
};

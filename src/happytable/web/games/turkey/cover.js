// What Home shows of Happy Turkey Day.

import { art } from "../../lib/widgets.js";

/** @type {import("../index.js").Cover} */
export const cover = {
  tile: () => art("turkey"),
  forChildren: "open_piles",
};

// What Home shows of Mom's Happy Hours.

import { art } from "../../lib/widgets.js";

/** @type {import("../index.js").Cover} */
export const cover = {
  tile: () => ["carrot", "fish", "apple", "basket"].map((picture) => art(picture)),
  forChildren: "kids",
};

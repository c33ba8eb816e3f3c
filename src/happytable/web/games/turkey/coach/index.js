// Turkey's part of the coach's review.

import { feedName } from "../pieces.js";

/** @type {import("../../index.js").Coach} */
export const coach = { blanks: ({ feed }) => (typeof feed === "string" ? { feed: feedName(feed) } : {}) };

// The market's part of the coach's review.

import { races } from "./races.js";

/** @type {import("../../index.js").Coach} */
export const coach = { more: races };

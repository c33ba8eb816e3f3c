// Thanksgiving. It is fetched only when the deck runs low.

import { spread } from "./spread.js";
import { serving, thanksgiving } from "./staging.js";

export const finale = { thanksgiving, serving, spread };
/** @typedef {typeof finale} Finale */

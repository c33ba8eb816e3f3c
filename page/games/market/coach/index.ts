// The market's part of the coach's review.

import type { Coach } from "../../../table/game";
import { races } from "./races";

export const coach: Coach = { more: races };

// Turkey's part of the coach's review.

import type { Coach } from "../../../table/game";
import { feedName } from "../pieces";

export const coach: Coach = {
  blanks: ({ feed }) => (typeof feed === "string" ? { feed: feedName(feed) } : {}),
};

// Win in One, as the practice screen knows it.

import { t } from "../../../lib/i18n";
import type { Practice } from "../../../table/game";
import type { Grades } from "../protocol";
import { menu } from "./menu";
import { bests, stars } from "./stars";

export const practice: Omit<Practice<Grades>, "exercise"> = {
  menu,
  stars,
  bests,
  kindName: (idea) => t(`turkey.practice.idea.${idea}`),
};

// Win in One, as the practice screen knows it.

/** @import { Grades } from "../types" */
import { t } from "../../../lib/i18n.js";
import { menu } from "./menu.js";
import { open } from "./open.js";
import { bests, stars } from "./stars.js";

/** @type {import("../../index.js").Practice<Grades>} */
export const practice = {
  styles: ["menu.css", "puzzle.css"],
  menu,
  open,
  stars,
  bests,
  kindName: (idea) => t(`turkey.practice.idea.${idea}`),
};

// The menu: today's puzzle, and then each idea in a picture, with its stars.

/** @import { Run } from "../../../lib/progress.js" */
/** @import { Grades, Puzzle } from "../types" */
import { bringIntoView, classes, h } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { forAChild } from "../../../lib/prefs.js";
import { art } from "../../../lib/widgets.js";
import { dailyTile, exerciseLink, starRow } from "../../../screens/practice/widgets.js";
import { bird } from "../bird.js";
import { farmer } from "../farmer.js";
import { FEEDS } from "../pieces.js";
import { dailyRun, KIND, MAX_STARS, starsAt } from "./stars.js";

/** @type {Record<Puzzle["idea"], () => import("../../../lib/dom.js").Child>} */
const PICTURES = {
  set: () => [
    figure(0, "glad"),
    h(
      "span",
      { class: "five" },
      FEEDS.map((feed) => art(feed)),
    ),
  ],
  share: () => [figure(0, "munching"), art("cake"), figure(1, "munching")],
  diet: () => [figure(0, "skipping"), h("span", { class: "balloon" }, h("span", { class: "number" }, "?"))],
  deny: () => [figure(0, "smug"), art("corn"), figure(3, "dismayed", 6)],
  tie: () => [figure(0, "smug"), h("span", { class: "actor" }, farmer("suspicious")), figure(2, "worried")],
};

/** @param {number} seat @param {import("../bird.js").Mood} mood */
function figure(seat, mood, fat = 0) {
  return h("span", { class: "actor" }, bird(seat, { fat, mood }));
}

/** @param {Grades} grades @param {Run[]} runs */
export function menu({ ideas }, runs) {
  const done = dailyRun(runs);
  const won = ideas.map((_, index) => starsAt(runs, index + 1));
  const pointed = forAChild() ? won.findIndex((count) => count < MAX_STARS) : -1;
  const tiles = ideas.map((idea, index) =>
    h(
      "li",
      {},
      h(
        "a",
        {
          class: classes("way idea", { pointed: index === pointed }),
          created: (/** @type {Element} */ element) => index === pointed && bringIntoView(element),
          ...exerciseLink("turkey", { kind: KIND, number: index + 1, daily: false }),
        },
        h("span", { class: "vignette", "aria-hidden": true }, PICTURES[idea]()),
        h("b", {}, t(`turkey.practice.idea.${idea}`)),
        starRow(won[index], MAX_STARS),
      ),
    ),
  );
  return [
    h("p", { class: "card pitch" }, t("turkey.practice.pitch")),
    dailyTile("turkey", KIND, {
      title: t("turkey.practice.daily"),
      note: t(`turkey.practice.daily.${!done ? "new" : done.score ? "first_try" : "tried"}`),
      done: Boolean(done),
    }),
    h("ul", { class: "ideas" }, tiles),
  ];
}

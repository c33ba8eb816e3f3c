// The menu: today's puzzle, and then each idea in a picture, with its stars.

import type { Child } from "../../../lib/dom";
import { bringIntoView, classes, h } from "../../../lib/dom";
import { t } from "../../../lib/i18n";
import { forAChild } from "../../../lib/prefs";
import { COLOURS } from "../../../lib/protocol";
import type { Run } from "../../../lib/runs";
import { art } from "../../../lib/widgets";
import { dailyTile, exerciseLink, starRow } from "../../../table/practice-widgets";
import type { Mood } from "../bird";
import { bird } from "../bird";
import { farmer } from "../farmer";
import { token } from "../pieces";
import type { Grades, Puzzle } from "../protocol";
import { FEEDS } from "../protocol";
import { dailyRun, KIND, MAX_STARS, starsAt } from "./stars";

const PICTURES: Record<Puzzle["idea"], () => Child> = {
  set: () => [
    figure(0, "glad"),
    h(
      "span",
      { class: "five" },
      FEEDS.map((feed) => art(feed)),
    ),
  ],
  share: () => [figure(0, "munching"), art("cake"), figure(1, "munching")],
  diet: () => [figure(0, "skipping"), token(COLOURS[0], null)],
  deny: () => [figure(0, "smug"), art("corn"), figure(3, "dismayed", 6)],
  tie: () => [figure(0, "smug"), h("span", { class: "actor" }, farmer("suspicious")), figure(2, "worried")],
};

function figure(seat: number, mood: Mood, fat = 0) {
  return h("span", { class: "actor" }, bird(COLOURS[seat], { fat, mood }));
}

export function menu({ ideas }: Grades, runs: Run[]) {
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
          created: (element: Element) => index === pointed && bringIntoView(element),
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

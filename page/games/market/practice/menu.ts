// The ladder and the rushes, with what has been earned in them.

import { bringIntoView, classes, h } from "../../../lib/dom";
import { t } from "../../../lib/i18n";
import { today } from "../../../lib/progress";
import type { Run } from "../../../lib/runs";
import { art, icon, titled } from "../../../lib/widgets";
import { dailyTile, exerciseLink, starRow } from "../../../table/practice-widgets";
import type { Chapter, Ladder } from "../protocol";

const STARS_PER_LEVEL = 3;
/** What a chapter is about, for a child who cannot read its name. */
const PICTURES: Record<string, Array<string | { sign: string }>> = {
  buy: ["basket", { sign: "+" }, "apple"],
  return: ["basket", { sign: "−" }, "apple"],
  swap: ["apple", { sign: "↔\ufe0e" }, "fish"],
  more_cards: ["back", "back", "back"],
  six: [{ sign: "+" }, "flour"],
};

export function rushesOf(runs: Run[]) {
  return runs.filter(({ kind }) => kind === "rush");
}

export function bestOf(runs: Run[]) {
  return runs.length ? Math.max(...runs.map(({ score }) => score)) : null;
}

/** The most stars earned, by level. */
export function starsByLevel(runs: Run[]) {
  const stars = new Map<number, number>();
  for (const { kind, number, score } of runs)
    if (kind === "level")
      stars.set(number, Math.min(Math.max(stars.get(number) ?? 0, score), STARS_PER_LEVEL));
  return stars;
}

export function levelLink(number: number) {
  return exerciseLink("market", { kind: "level", number, daily: false });
}

/** Every level is open, and the hand points at the first that has no star. */
export function menu({ chapters }: Ladder, runs: Run[]) {
  const stars = starsByLevel(runs);
  const next = chapters.flatMap(({ levels }) => levels).find((number) => !stars.get(number));
  const best = bestOf(rushesOf(runs));
  const todays = bestOf(rushesOf(runs).filter(({ daily, seed }) => daily && seed === today()));
  const rush = h(
    "a",
    { class: "way", ...exerciseLink("market", { kind: "rush", number: 0, daily: false }) },
    h("span", { class: "against-time" }, art("basket"), icon("hourglass")),
    titled(
      t("market.practice.rush"),
      best === null ? t("market.practice.rush.note") : t("market.practice.best", { n: best }),
    ),
  );
  const daily = dailyTile("market", "rush", {
    title: t("market.practice.daily"),
    note: todays === null ? t("market.practice.daily.note") : t("market.practice.best", { n: todays }),
    done: todays !== null,
  });
  return [
    h("div", { class: "rushes" }, daily, rush),
    h(
      "div",
      { class: "ladder" },
      chapters.map((each) => chapter(each, stars, next)),
    ),
  ];
}

function chapter({ name, levels }: Chapter, stars: Map<number, number>, next: number | undefined) {
  const picture = PICTURES[name].map((each) => (typeof each === "string" ? art(each) : each.sign));
  const rungs = levels.map((number) =>
    h(
      "a",
      {
        class: classes("button rung", { pointed: number === next, earned: stars.get(number) }),
        created: (element: Element) => number === next && bringIntoView(element),
        ...levelLink(number),
      },
      h("span", { class: "unseen" }, t("market.practice.level", { n: number })),
      h("b", { "aria-hidden": true }, number),
      starRow(stars.get(number) ?? 0, STARS_PER_LEVEL),
    ),
  );
  return h(
    "section",
    { class: "cloth chapter" },
    h("h2", {}, h("span", { "aria-hidden": true }, picture), t(`market.practice.chapter.${name}`)),
    rungs,
  );
}

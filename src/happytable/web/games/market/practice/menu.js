// The ladder and the rushes, with what has been earned in them.

/** @import { Run } from "../../../lib/progress.js" */
/** @import { Chapter, Ladder } from "../types" */
import { bringIntoView, classes, h } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { today } from "../../../lib/progress.js";
import { art, icon, titled } from "../../../lib/widgets.js";
import { dailyTile, exerciseLink, starRow } from "../../../screens/practice/widgets.js";

const STARS_A_LEVEL = 3;
/** What a chapter is about, for a child who cannot read its name. @type {Record<string, Array<string | { sign: string }>>} */
const PICTURES = {
  buy: ["basket", { sign: "+" }, "apple"],
  return: ["basket", { sign: "−" }, "apple"],
  swap: ["apple", { sign: "↔\ufe0e" }, "fish"],
  more_cards: ["back", "back", "back"],
  six: [{ sign: "+" }, "flour"],
};

/** @param {Run[]} runs */
export function rushesOf(runs) {
  return runs.filter(({ kind }) => kind === "rush");
}

/** @param {Run[]} runs */
export function bestOf(runs) {
  return runs.length ? Math.max(...runs.map(({ score }) => score)) : null;
}

/** The most stars earned, by level. @param {Run[]} runs */
export function starsByLevel(runs) {
  /** @type {Map<number, number>} */
  const stars = new Map();
  for (const { kind, number, score } of runs)
    if (kind === "level") stars.set(number, Math.min(Math.max(stars.get(number) ?? 0, score), STARS_A_LEVEL));
  return stars;
}

/** @param {number} number */
export function levelLink(number) {
  return exerciseLink("market", { kind: "level", number, daily: false });
}

/** Every level is open, and the hand points at the first that has no star. @param {Ladder} ladder @param {Run[]} runs */
export function menu({ chapters }, runs) {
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

/** @param {Chapter} chapter @param {Map<number, number>} stars @param {number | undefined} next */
function chapter({ name, levels }, stars, next) {
  const picture = PICTURES[name].map((each) => (typeof each === "string" ? art(each) : each.sign));
  const rungs = levels.map((number) =>
    h(
      "a",
      {
        class: classes("button rung", { pointed: number === next, earned: stars.get(number) }),
        created: (/** @type {Element} */ element) => number === next && bringIntoView(element),
        ...levelLink(number),
      },
      h("span", { class: "unseen" }, t("market.practice.level", { n: number })),
      h("b", { "aria-hidden": true }, number),
      starRow(stars.get(number) ?? 0, STARS_A_LEVEL),
    ),
  );
  return h(
    "section",
    { class: "cloth chapter" },
    h("h2", {}, h("span", { "aria-hidden": true }, picture), t(`market.practice.chapter.${name}`)),
    rungs,
  );
}

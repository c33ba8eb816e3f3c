// Turkey's pieces, drawn.

/** @import { FeedSet } from "./types" */
import { classes, h } from "../../lib/dom.js";
import { list, t } from "../../lib/i18n.js";
import { showsJuice } from "../../lib/prefs.js";
import { art } from "../../lib/widgets.js";

export const FEEDS = ["cake", "candy", "corn", "beer", "chocolate"];

/** @param {string} feed */
export function feedName(feed) {
  return t(`turkey.feed.${feed === "beer" && showsJuice() ? "juice" : feed}`);
}

/** @param {string[]} cards @returns {Array<[string, number]>} */
export function tally(cards) {
  return FEEDS.filter((feed) => cards.includes(feed)).map((feed) => [
    feed,
    cards.filter((card) => card === feed).length,
  ]);
}

/** @param {string[]} cards */
export function cardsName(cards) {
  const parts = tally(cards).map(([feed, count]) =>
    count > 1 ? `${feedName(feed)} ×${count}` : feedName(feed),
  );
  return list(parts) || t("turkey.nothing");
}

/** @param {string} feed @param {number} count */
export function feedStack(feed, count) {
  return h(
    "span",
    { class: classes(`feed feed-${feed}`, { many: count > 1, none: !count }) },
    art(feed),
    count > 1 && h("b", {}, count),
  );
}

/** @param {string[]} cards */
export function feedStacks(cards) {
  return tally(cards).map(([feed, count]) => feedStack(feed, count));
}

/** @param {number} number @param {string[]} cards */
export function coopHouse(number, cards) {
  return [
    h("span", { class: "roof" }, h("span", { class: "number" }, number)),
    h("span", { class: "trough" }, feedStacks(cards)),
  ];
}

/** @param {FeedSet[]} sets */
export function laidOut(sets) {
  return sets.map(({ feed, points }, index) =>
    h(
      "span",
      {
        class: "set",
        style: { "--n": index },
        role: "img",
        "aria-label": `${cardsName(feed)}: ${t("results.points", { count: points })}`,
      },
      feed.map((each) => art(each)),
      h("b", {}, points),
    ),
  );
}

/** @param {number} count */
export function fatTokens(count) {
  return h(
    "span",
    { class: "tokens", key: count, role: "img", "aria-label": t("turkey.fat", { count }) },
    art("fat"),
    count,
  );
}

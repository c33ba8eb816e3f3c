// Turkey's pieces, drawn.

/** @import { TurkeyFeedSet } from "../../net/protocol" */
import { classes, h } from "../../kit/dom.js";
import { list, t } from "../../kit/i18n.js";
import { pref } from "../../kit/prefs.js";
import { art } from "../../kit/widgets.js";

export const FEEDS = ["cake", "candy", "corn", "beer", "chocolate"];
const ROUNDEST_AT = 11;

/** @param {string} feed */
export function feedName(feed) {
  return t(`feed.${feed === "beer" && pref("juice") ? "juice" : feed}`);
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
    { class: classes("feed", { many: count > 1, none: !count }) },
    art(feed),
    count > 1 && h("b", {}, count),
  );
}

/** @param {string[]} cards */
export function feedStacks(cards) {
  return tally(cards).map(([feed, count]) => feedStack(feed, count));
}

/** @param {TurkeyFeedSet[]} sets */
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

/** It grows with its fat tokens, which are public, and never with its weight. @param {number} seat @param {number} fat */
export function turkey(seat, fat) {
  const plump = Math.min(fat / ROUNDEST_AT, 1) ** 0.8;
  /** @param {string} part @param {number[]} shape */
  const oval = (part, [cx, cy, rx, ry]) => h("ellipse", { class: part, cx, cy, rx, ry });
  const feathers = [-72, 72, -38, 38, 0].map((angle, index) =>
    h(
      "g",
      { transform: `rotate(${angle} 50 58)` },
      oval(index === 2 || index === 3 ? "pale" : "feather", [50, 29, 11, 24]),
    ),
  );
  return h(
    "svg",
    {
      class: `bird bird-${seat}`,
      viewBox: "0 0 100 100",
      "aria-hidden": true,
      style: { "--plump": plump.toFixed(2) },
    },
    feathers,
    h("path", { class: "legs", d: "M42 84v13h-7M58 84v13h7" }),
    h(
      "g",
      { class: "trunk" },
      oval("wing", [32, 68, 7, 11]),
      oval("wing", [68, 68, 7, 11]),
      oval("breast", [50, 68, 18, 21]),
      oval("belly", [50, 74, 11, 12]),
    ),
    h(
      "g",
      { class: "head" },
      oval("skin", [50, 40, 15, 15]),
      [
        oval("eye", [44, 37, 2.6, 3]),
        oval("eye", [56, 37, 2.6, 3]),
        oval("cheek", [39.5, 44, 3.4, 2.3]),
        oval("cheek", [60.5, 44, 3.4, 2.3]),
      ],
      h("path", { class: "wattle", d: "M52 46c7 4 5 14 0 13s-3-8 0-13z" }),
      h("path", { class: "beak", d: "M45 42h10l-5 8z" }),
    ),
  );
}

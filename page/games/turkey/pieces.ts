// Turkey's pieces, drawn.

import { classes, h } from "../../lib/dom";
import { list, t } from "../../lib/i18n";
import { showsJuice } from "../../lib/prefs";
import { art } from "../../lib/widgets";
import type { FeedSet } from "./protocol";
import { FEEDS } from "./protocol";

export function feedName(feed: string) {
  return t(`turkey.feed.${feed === "beer" && showsJuice() ? "juice" : feed}`);
}

export function tally(cards: string[]): Array<[string, number]> {
  return FEEDS.filter((feed) => cards.includes(feed)).map((feed) => [
    feed,
    cards.filter((card) => card === feed).length,
  ]);
}

export function cardsName(cards: string[]) {
  const parts = tally(cards).map(([feed, count]) =>
    count > 1 ? `${feedName(feed)} ×${count}` : feedName(feed),
  );
  return list(parts) || t("turkey.nothing");
}

export function feedStack(feed: string, count: number) {
  return h(
    "span",
    { class: classes(`feed feed-${feed}`, { many: count > 1, none: !count }) },
    art(feed),
    count > 1 && h("b", {}, count),
  );
}

export function feedStacks(cards: string[]) {
  return tally(cards).map(([feed, count]) => feedStack(feed, count));
}

export function coopHouse(number: number, cards: string[]) {
  return [
    h("span", { class: "roof" }, h("span", { class: "number" }, number)),
    h("span", { class: "trough" }, feedStacks(cards)),
  ];
}

export function laidOut(sets: FeedSet[]) {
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

export function fatTokens(count: number) {
  return h(
    "span",
    { class: "tokens", key: count, role: "img", "aria-label": t("turkey.fat", { count }) },
    art("fat"),
    count,
  );
}

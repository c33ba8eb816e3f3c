// Turkey's pieces, drawn.

import { classes, h } from "../../lib/dom";
import { list, t } from "../../lib/i18n";
import type { Colour } from "../../lib/people";
import { showsJuice } from "../../lib/prefs";
import { art } from "../../lib/widgets";
import type { FeedSet, Options } from "./protocol";
import { FEEDS, OPTIONS } from "./protocol";
import type { Eaten } from "./scene";

export function feedName(feed: string) {
  return t(`turkey.feed.${feed === "beer" && showsJuice() ? "juice" : feed}`);
}

function tally(cards: string[]): Array<[string, number]> {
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

export function coopName(coop: number, cards: string[], nearlyInspected = false) {
  return t(nearlyInspected ? "turkey.coop.nearly" : "turkey.coop", { coop, cards: cardsName(cards) });
}

/** Whether one more kind of food would bring the farmer. */
export function isNearlyInspected(cards: string[], { inspection_at = OPTIONS.inspection_at.usual }: Options) {
  return new Set(cards).size === inspection_at - 1;
}

export function coopHouse(number: number, cards: string[], nearlyInspected: boolean) {
  return [
    h(
      "span",
      { class: classes("roof", { warning: nearlyInspected }) },
      h("span", { class: "number" }, number),
      nearlyInspected && art("farmer"),
    ),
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
    { class: "fat-tokens", key: count, role: "img", "aria-label": t("turkey.fat", { count }) },
    art("fat"),
    count,
  );
}

/** One of the tokens that a pick is made with: a coop's number, null for "?", or undefined if it is face down. */
export function token(colour: Colour, coop?: number | null) {
  const down = coop === undefined;
  return h("span", { class: classes(`token colour-${colour}`, { down }) }, !down && (coop ?? "?"));
}

/** Every pick that can be made, in the order of the tokens. */
export function picksAmong(coops: number) {
  return [...Array.from({ length: coops }, (_, index) => index + 1), null];
}

/** How many places a seat is from the hat, clockwise. */
export function placesFrom(farmer: number, seat: number, players: number) {
  return (seat - farmer + players) % players;
}

/**
 * A seat's place in the order that breaks ties, as steps from the hat: a number would be taken for its ranking. The
 * order is lit as far as the seat that it has `chosen`.
 */
export function orderTag(farmer: number, seat: number, players: number, chosen: number | null = null) {
  const place = placesFrom(farmer, seat, players);
  const lit = chosen !== null && place <= placesFrom(farmer, chosen, players);
  return h(
    "span",
    {
      class: classes("order", { first: !place, lit, nearest: chosen === seat }),
      role: "img",
      "aria-label": place ? t("turkey.order.is", { n: place + 1 }) : t("turkey.holds_farmer"),
    },
    place ? Array(place).fill(h("i", { class: "pace" })) : [art("hat"), t("turkey.on_duty")],
  );
}

/** Small pictures with no cards round them, one for each kind of food. */
export function morsels(cards: string[]) {
  return tally(cards).map(([feed, count]) => h("span", {}, art(feed), count > 1 && h("b", {}, count)));
}

/** What a turkey has had since the last count. A diet shows its food, and never how much of it went. */
export function plate({ feed, dieted }: Eaten) {
  const foods = morsels(feed);
  const diet = dieted && h("span", { class: dieted.worked ? "shed" : "rebounded" }, art(dieted.feed));
  return h(
    "span",
    { class: "plate", style: { "--kinds": foods.length + Number(Boolean(diet)) || 1 } },
    diet,
    foods,
  );
}

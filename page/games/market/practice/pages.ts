// Before a drill, its examples in pictures; after it, how it went.

import type { Child } from "../../../lib/dom";
import { classes, h } from "../../../lib/dom";
import { t } from "../../../lib/i18n";
import { art, icon } from "../../../lib/widgets";
import { kindsTable, starRow } from "../../../table/practice-widgets";
import { keeper } from "../keeper";
import { basketOf, cardName, goods } from "../pieces";
import type { Basket, Drill } from "../protocol";
import { callOf } from "../words";
import { promptOf } from "./board";
import type { State } from "./state";
import { adviceOf, scoreOf, verdictOf } from "./state";

export function kindName(kind: string) {
  return ["buy", "return", "swap"].includes(kind) ? t(`market.word.${kind}`) : kind;
}

export function introWords(drill: Drill) {
  return drill.length_ms ? t("market.practice.rush.how", { n: drill.length_ms / 1000 }) : promptOf(drill);
}

function example(basket: Basket) {
  const choice = basket.hand[basket.answer];
  return h(
    "li",
    {},
    basketOf(basket.goods),
    icon("forward"),
    h(
      "span",
      { class: "shelf list small right", role: "img", "aria-label": cardName(choice.card) },
      goods(choice.card, choice),
    ),
    h("b", {}, callOf(basket)),
  );
}

export function intro(drill: Drill, start: () => void) {
  return page(
    "intro",
    [
      h("p", { class: "verdict" }, introWords(drill)),
      h("ul", { class: `shown shown-${drill.examples.length}` }, drill.examples.map(example)),
    ],
    h("button", { class: "button primary big pointed", onclick: start }, icon("play"), t("lobby.start")),
  );
}

/** @param bestBefore Of rushes. */
export function result(drill: Drill, state: State, bestBefore: number | null, actions: Child) {
  const score = scoreOf(drill, state);
  const best =
    bestBefore !== null &&
    (score > bestBefore ? t("market.practice.new_best") : t("market.practice.best", { n: bestBefore }));
  const prize = drill.length_ms
    ? h(
        "b",
        { class: "haul" },
        art("basket", t("market.practice.baskets")),
        score,
        bestBefore !== null && score > bestBefore && art("trophy"),
      )
    : starRow(score, drill.stars.length);
  return page(
    "outcome",
    [
      h(
        "div",
        { class: "stack" },
        h("div", { class: "prize" }, keeper(score ? "pleased" : "waiting"), prize),
        h("h2", { class: "verdict", tabindex: -1 }, verdictOf(drill, state)),
        h("p", {}, drill.length_ms ? best : adviceOf(drill, state)),
      ),
      kindsTable(state.items, kindName),
    ],
    h("div", { class: classes("row", { early: state.now < state.until }) }, actions),
  );
}

function page(kind: string, content: Child, actions: Child) {
  return h(
    "div",
    { class: `drill-page festive ${kind}`, key: kind },
    h("div", { class: "card", tabindex: 0 }, content),
    actions,
  );
}

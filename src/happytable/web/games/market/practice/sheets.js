// Before a drill, its examples in pictures; after it, how it went.

/** @import { Child } from "../../../lib/dom.js" */
/** @import { Basket, Drill } from "../types" */
/** @import { State } from "./state.js" */
import { classes, h } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { art, icon } from "../../../lib/widgets.js";
import { kindsTable, starRow } from "../../../screens/practice/widgets.js";
import { keeper } from "../keeper.js";
import { basketOf, cardName, goods } from "../pieces.js";
import { callOf } from "../words.js";
import { promptOf } from "./board.js";
import { adviceOf, scoreOf, verdictOf } from "./state.js";

/** @param {string} kind */
export function kindName(kind) {
  return ["buy", "return", "swap"].includes(kind) ? t(`market.word.${kind}`) : kind;
}

/** @param {Drill} drill */
export function introWords(drill) {
  return drill.length_ms ? t("market.practice.rush.how", { n: drill.length_ms / 1000 }) : promptOf(drill);
}

/** @param {Basket} basket */
function example(basket) {
  const choice = basket.hand[basket.answer];
  return h(
    "li",
    {},
    basketOf(basket.goods),
    icon("forward"),
    h(
      "span",
      { class: "shelf small right", role: "img", "aria-label": cardName(choice.card) },
      goods(choice.card, choice),
    ),
    h("b", {}, callOf(basket)),
  );
}

/** @param {Drill} drill @param {() => void} start */
export function intro(drill, start) {
  return page(
    "intro",
    [
      h("p", { class: "verdict" }, introWords(drill)),
      h("ul", { class: `shown shown-${drill.examples.length}` }, drill.examples.map(example)),
    ],
    h("button", { class: "button primary big pointed", onclick: start }, icon("play"), t("lobby.start")),
  );
}

/** @param {Drill} drill @param {State} state @param {number | null} bestBefore Of rushes. @param {Child} actions */
export function result(drill, state, bestBefore, actions) {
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

/** @param {string} kind @param {Child} content @param {Child} actions */
function page(kind, content, actions) {
  return h(
    "div",
    { class: `drill-page festive ${kind}`, key: kind },
    h("div", { class: "card", tabindex: 0 }, content),
    actions,
  );
}

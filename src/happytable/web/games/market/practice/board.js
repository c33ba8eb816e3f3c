// A drill being played: the stall and the hand, as in a game.

/** @import { Dispatch } from "../state.js" */
/** @import { Drill } from "../types" */
/** @import { State } from "./state.js" */
import { secondsLeft } from "../../../lib/clocks.js";
import { classes, h, part } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { onPress } from "../../../lib/input.js";
import { measured } from "../../../lib/measure.js";
import { art, icon } from "../../../lib/widgets.js";
import { hand } from "../controls.js";
import { keeper } from "../keeper.js";
import { basketOf, cardName, goods } from "../pieces.js";
import { grid } from "../places.js";
import { timer } from "../timer.js";
import { callOf, mistakeLine } from "../words.js";
import { basketAt, mistakeOf, shownBasket } from "./state.js";

/** The stall's share of an upright board. */
const STALL_SHARE = 0.5;

/** No card will be given, so no place is kept for one. @type {typeof grid} */
function evenRows(count, box) {
  const laid = grid(count, box);
  return { ...laid, columns: Math.ceil(count / laid.rows) };
}

/** What to look for, when a level asks for one call only. @param {Drill} drill */
export function promptOf({ examples }) {
  return t(`market.practice.find.${examples.length > 1 ? "any" : examples[0].call}`);
}

/** @param {Drill} drill @param {State} state */
export function statusOf(drill, state) {
  if (state.paused) return t("menu.paused");
  if (state.phase === "countdown") return t("market.wait.ready");
  if (state.unlockedAt <= state.now) return promptOf(drill);
  return mistakeLine(mistakeOf(shownBasket(drill, state).hand[Number(state.wrong.at(-1))]));
}

/** @param {Drill} drill @param {State} state @param {string} face The player's. @param {(action: any) => void} dispatch */
export function board(drill, state, face, dispatch) {
  const { phase, now, solved } = state;
  const [basket, covered] = [shownBasket(drill, state), phase === "countdown"];
  const locked = secondsLeft(state.unlockedAt, now);
  const cards = basket.hand.map((choice, place) => {
    const [tried, right] = [state.wrong.includes(place), place === basket.answer];
    const marks = {
      playable: phase === "looking" && !locked && !tried,
      wrong: locked > 0 && state.wrong.at(-1) === place,
      dimmed: phase === "admiring" ? !right : locked ? state.wrong.at(-1) !== place : tried,
      right: phase === "admiring" && right,
      pointed: phase === "looking" && state.helped && right && !locked,
    };
    return covered ? null : part(heldCard, place, choice, marks, dispatch);
  });
  const counter = h(
    "div",
    { class: "counter", created: measured("counter", 1.55) },
    h("i", { class: "scenery" }),
    part(keeper, locked ? "refusing" : now < state.calledUntil ? "pleased" : "waiting"),
    now < state.calledUntil &&
      h("div", { class: "shout" }, art(`face ${face}`), h("b", {}, callOf(basketAt(drill, solved - 1)))),
    part(basketOf, covered ? [] : basket.goods, covered ? secondsLeft(state.until, now) : 0),
    part(timer, null, null, locked),
  );
  const side = h(
    "div",
    { class: "side alone doing-race", style: { "--stall": STALL_SHARE } },
    h(
      "div",
      { class: "awning" },
      drill.length_ms ? rushCount(drill.length_ms, state) : levelCount(drill, state),
    ),
    counter,
    part(hand, 0, cards, cards.length, state.box, /** @type {Dispatch} */ (dispatch), evenRows),
  );
  return h(
    "div",
    {
      class: "board drill",
      created: measured("board", 1),
      oncontextmenu: (/** @type {Event} */ event) => event.preventDefault(),
    },
    h("div", { class: "panel", created: measured("box", 5 / 4) }, side),
  );
}

/**
 * Its element serves basket after basket, so that a keyboard's focus stays where it is.
 * @param {number} place @param {import("../types").Choice} choice @param {Record<string, boolean>} marks
 * @param {(action: any) => void} dispatch
 */
function heldCard(place, choice, marks, dispatch) {
  const props = {
    class: classes("shelf held", marks),
    "aria-label": cardName(choice.card),
    "aria-disabled": !marks.playable,
    ...onPress((time) => dispatch({ type: "touch", place, time })),
  };
  return h("button", props, goods(choice.card, marks.wrong || marks.right ? choice : undefined));
}

/** @param {number} length @param {State} state */
function rushCount(length, { endsAt, now, solved }) {
  const left = secondsLeft(Math.min(endsAt, now + length), now);
  return h(
    "div",
    { class: "count" },
    h("span", { role: "timer", class: classes("left", { last: left <= 10 }) }, icon("hourglass"), left),
    h("span", {}, art("basket", t("market.practice.baskets")), solved),
  );
}

/** @param {Drill} drill @param {State} state */
function levelCount({ baskets }, { solved }) {
  const label = t("market.practice.so_far", { n: solved, of: baskets.length });
  const marks = baskets.map((_, index) => art(classes("basket", { ahead: index >= solved })));
  return h("div", { class: "count" }, h("span", { class: "trail", role: "img", "aria-label": label }, marks));
}

// A drill being played: the stall and the hand, as in a game.

import { classes, h, part } from "../../../lib/dom";
import { t } from "../../../lib/i18n";
import { onPress } from "../../../lib/input";
import { measured } from "../../../lib/measure";
import { art, icon } from "../../../lib/widgets";
import { secondsLeft } from "../../../table/clocks";
import { basketSpot } from "../basket";
import { shout } from "../call";
import { hand } from "../controls";
import { keeper } from "../keeper";
import { basketOf, cardName, goods } from "../pieces";
import type { Choice, Drill } from "../protocol";
import type { Dispatch } from "../state";
import { timer } from "../timer";
import { callOf, mistakeLine } from "../words";
import type { State } from "./state";
import { mistakeOf, shownBasket, tripOf } from "./state";

/** The stall's share of an upright board. */
const STALL_SHARE = 0.5;

/** What to look for, when a level asks for one call only. */
export function promptOf({ examples }: Drill) {
  return t(`market.practice.find.${examples.length > 1 ? "any" : examples[0].call}`);
}

export function statusOf(drill: Drill, state: State) {
  if (state.paused) return t("menu.paused");
  if (state.phase === "countdown") return t("market.wait.ready");
  if (state.unlockedAt <= state.now) return promptOf(drill);
  return mistakeLine(mistakeOf(shownBasket(drill, state).hand[Number(state.wrong.at(-1))]));
}

/** @param face The player's. */
export function board(drill: Drill, state: State, face: string, dispatch: (action: any) => void) {
  const { phase, now } = state;
  const [basket, covered] = [shownBasket(drill, state), phase === "countdown"];
  const locked = secondsLeft(state.unlockedAt, now);
  const cards = basket.hand.map((choice, place) => {
    const [tried, right] = [state.wrong.includes(place), place === basket.answer];
    const marks = {
      playable: phase === "looking" && !locked && !tried,
      wrong: locked > 0 && state.wrong.at(-1) === place,
      dimmed: phase === "carrying" ? !right : locked ? state.wrong.at(-1) !== place : tried,
      right: phase === "carrying" && right,
      pointed: phase === "looking" && state.helped && right && !locked,
    };
    return covered ? null : part(heldCard, place, choice, marks, dispatch);
  });
  const [trip, bought, portrait] = [tripOf(state), basket.hand[basket.answer], art(`face ${face}`)];
  const call = { kind: basket.call, words: callOf(basket), food: basket.ingredient };
  const counter = h(
    "div",
    { class: "counter", created: measured("counter", 1) },
    h("i", { class: "scenery" }),
    part(keeper, locked ? "refusing" : trip ? "pleased" : "waiting"),
    basketSpot(
      trip
        ? part(basketOf, bought.card, 0, bought)
        : part(basketOf, covered ? [] : basket.goods, covered ? secondsLeft(state.until, now) : 0),
      trip && { face: portrait, toward: ".hand-box", near: true, busy: true, returning: trip.returning },
    ),
    drill.length_ms ? rushCount(drill.length_ms, state) : levelCount(drill, state),
    part(timer, null, null, locked),
    trip && shout("call", portrait, "", call),
  );
  const side = h(
    "div",
    { class: `side alone doing-${trip ? "landing" : "race"}`, style: { "--stall": STALL_SHARE } },
    counter,
    part(hand, 0, cards, cards.length, state.box, dispatch as Dispatch),
  );
  return h(
    "div",
    {
      class: "board drill",
      created: measured("board", 1),
      oncontextmenu: (event: Event) => event.preventDefault(),
    },
    h("div", { class: "panel", created: measured("box", 5 / 4) }, side),
  );
}

/** Its element serves basket after basket, so that a keyboard's focus stays where it is. */
function heldCard(
  place: number,
  choice: Choice,
  marks: Record<string, boolean>,
  dispatch: (action: any) => void,
) {
  const props = {
    class: classes("shelf list held", marks),
    "aria-label": cardName(choice.card),
    "aria-disabled": !marks.playable,
    ...onPress((time) => dispatch({ type: "touch", place, time })),
  };
  return h("button", props, goods(choice.card, marks.wrong || marks.right ? choice : undefined));
}

function rushCount(length: number, { endsAt, left: stopped, now, solved }: State) {
  const left = secondsLeft(Math.min(endsAt, now + (stopped ?? length)), now);
  return h(
    "div",
    { class: "count" },
    h("span", { role: "timer", class: classes("left", { last: left <= 10 }) }, icon("hourglass"), left),
    h("span", {}, art("basket", t("market.practice.baskets")), solved),
  );
}

function levelCount({ baskets }: Drill, { solved }: State) {
  const label = t("market.practice.so_far", { n: solved, of: baskets.length });
  const marks = baskets.map((_, index) => art(classes("basket", { ahead: index >= solved })));
  return h("div", { class: "count" }, h("span", { class: "trail", role: "img", "aria-label": label }, marks));
}

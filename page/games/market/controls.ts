// What a player touches of their own: the cards, and Pass.

import type { Part } from "../../lib/dom";
import { classes, h } from "../../lib/dom";
import { t } from "../../lib/i18n";
import { moveInGrid, onPress, timeOf } from "../../lib/input";
import { watchSize } from "../../lib/measure";
import type { Reason } from "../../lib/protocol";
import { icon } from "../../lib/widgets";
import { cardName, goods } from "./pieces";
import type { Box } from "./places";
import { grid } from "./places";
import { slide } from "./sliding";
import type { Dispatch } from "./state";
import { differences } from "./words";

/** @param slides What the card can be slid onto: another seat, or a food's place in the basket. */
export function heldCard(
  seat: number,
  place: number,
  card: string[],
  marks: Record<string, boolean>,
  mistake: Reason | null,
  slides: "seat" | "food" | null,
  dispatch: Dispatch,
) {
  const touch = (time: number) => dispatch({ type: "touch", seat, place, card, time });
  const takers = `.panel-${seat} .takes, .elsewhere > .shopper, .place:not([data-seat="${seat}"])`;
  function drop({ dataset }: HTMLElement, time: number) {
    if (dataset.food) dispatch({ type: "call", seat, card, food: dataset.food, time });
    else dispatch({ type: "give", seat, card, to: Number(dataset.seat) });
  }
  const props = {
    key: String(card),
    class: classes("shelf list held", { ...marks, wrong: mistake, right: mistake?.code === "wrong_call" }),
    "aria-label": cardName(card),
    "aria-disabled": !marks.playable,
    "aria-current": marks.selected,
    ...onPress(touch, (press, element) => {
      touch(timeOf(press));
      if (slides) slide(press, element, slides === "food" ? ".food-place" : takers, drop);
    }),
  };
  return h("button", props, goods(card, mistake ? differences(mistake) : undefined));
}

/** @param cards By place. */
export function hand(
  seat: number,
  cards: Array<Part | null>,
  capacity: number,
  box: Box | null,
  dispatch: Dispatch,
) {
  const laid = box && grid(capacity, box);
  const style = laid && {
    "--columns": laid.columns,
    "--gap": `${laid.gap}px`,
    "--width": `${laid.width}px`,
    "--height": `${laid.height}px`,
    "--good": `${laid.good}px`,
  };
  const onkeydown = (event: KeyboardEvent, element: Element) =>
    moveInGrid(event, element, laid?.columns ?? 1);
  /** The style sheet decides which way the cards lie. */
  const created = (element: Element) =>
    watchSize(element, (size) => {
      const lying = getComputedStyle(element).getPropertyValue("--lying").trim() === "1";
      dispatch({ type: "resize", seat, box: { ...size, lying } });
    });
  const props = { class: "cards", role: "group", "aria-label": t("market.your_hand"), style, onkeydown };
  const places =
    laid && Array.from({ length: laid.columns * laid.rows }, (_, place) => cards[place] ?? h("span"));
  return h("div", { class: "hand-box", created }, h("div", props, places));
}

export function passButton(seat: number, racing: boolean, pointed: boolean, dispatch: Dispatch) {
  const props = {
    class: classes("pass", { racing, pointed }),
    "aria-disabled": !racing,
    "aria-keyshortcuts": "P",
    ...onPress(() => racing && dispatch({ type: "pass", seat })),
  };
  return h("button", props, icon("pass"), t("market.pass"));
}

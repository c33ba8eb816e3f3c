// What a player touches: cards, Pass, the calls and the clearance.

import type { Part } from "../../lib/dom";
import { classes, h } from "../../lib/dom";
import { t } from "../../lib/i18n";
import { moveInGrid, onPress } from "../../lib/input";
import { watchSize } from "../../lib/measure";
import type { Reason } from "../../lib/protocol";
import { art, icon } from "../../lib/widgets";
import { cardName, goods } from "./pieces";
import type { Box } from "./places";
import { grid } from "./places";
import { INGREDIENTS } from "./protocol";
import type { Dispatch } from "./state";
import { differences } from "./words";

const CALLS = ["buy", "return", "swap"] as const;

export function heldCard(
  seat: number,
  place: number,
  card: string[],
  marks: Record<string, boolean>,
  mistake: Reason | null,
  dispatch: Dispatch,
) {
  const props = {
    key: String(card),
    class: classes("shelf held", { ...marks, wrong: mistake }),
    "aria-label": cardName(card),
    "aria-disabled": !marks.playable,
    "aria-current": marks.selected,
    ...onPress((time) => dispatch({ type: "touch", seat, place, card, time })),
  };
  return h("button", props, goods(card, mistake?.code === "wrong_card" ? differences(mistake) : undefined));
}

/** @param cards By place. */
export function hand(
  seat: number,
  cards: Array<Part | null>,
  capacity: number,
  box: Box | null,
  dispatch: Dispatch,
  layOut = grid,
) {
  const laid = box && layOut(capacity, box);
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
    ...onPress((time) => racing && dispatch({ type: "pass", seat, time })),
  };
  return h("button", props, icon("pass"), t("market.pass"));
}

export function calls(seat: number, dispatch: Dispatch) {
  const buttons = CALLS.map((call) =>
    h(
      "button",
      {
        "aria-keyshortcuts": call[0].toUpperCase(),
        ...onPress((time) => dispatch({ type: "call", seat, call, time })),
      },
      t(`market.word.${call}`),
    ),
  );
  return h("div", { class: "calls" }, buttons);
}

/**
 * The first ingredient to add or take out.
 * @param pointed A basket.
 */
function nextToFlip(chosen: string[], pointed: string[] | null) {
  return pointed && INGREDIENTS.find((name) => pointed.includes(name) !== chosen.includes(name));
}

/** At a clearance the player fills the basket itself. */
export function pickers(seat: number, chosen: string[], pointed: string[] | null, dispatch: Dispatch) {
  const toggles = INGREDIENTS.map((ingredient) => {
    const props = {
      class: classes("", { pointed: nextToFlip(chosen, pointed) === ingredient }),
      "aria-pressed": chosen.includes(ingredient),
      ...onPress(() => dispatch({ type: "flip", seat, ingredient })),
    };
    return h("button", props, art(ingredient, t(`market.ingredient.${ingredient}`)));
  });
  return h("div", { class: "the-basket clearance" }, h("div", { class: "shelf pickers" }, toggles));
}

export function doneButton(seat: number, chosen: string[], pointed: string[] | null, dispatch: Dispatch) {
  const props = {
    class: classes("done", { pointed: pointed && !nextToFlip(chosen, pointed) }),
    key: "done",
    "aria-disabled": !chosen.length,
    ...onPress(() => dispatch({ type: "supply", seat })),
  };
  return h("button", props, icon("check"), t("market.supply"));
}

// What a player touches: cards, Pass, the calls and the clearance.

/** @import { Part } from "../../lib/dom.js" */
/** @import { Reason } from "../../net/protocol" */
/** @import { Box } from "./places.js" */
/** @import { Dispatch } from "./state.js" */
import { classes, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { moveInGrid, onPress } from "../../lib/input.js";
import { watchSize } from "../../lib/measure.js";
import { art, icon } from "../../lib/widgets.js";
import { cardName, goods, INGREDIENTS } from "./pieces.js";
import { grid } from "./places.js";
import { differences } from "./words.js";

const CALLS = /** @type {const} */ (["buy", "return", "swap"]);

/**
 * @param {number} seat @param {number} place @param {string[]} card @param {Record<string, boolean>} marks
 * @param {Reason | null} mistake @param {Dispatch} dispatch
 */
export function heldCard(seat, place, card, marks, mistake, dispatch) {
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

/** @param {number} seat @param {Array<Part | null>} cards By place. @param {number} capacity @param {Box | null} box @param {Dispatch} dispatch */
export function hand(seat, cards, capacity, box, dispatch, layOut = grid) {
  const laid = box && layOut(capacity, box);
  const style = laid && {
    "--columns": laid.columns,
    "--gap": `${laid.gap}px`,
    "--width": `${laid.width}px`,
    "--height": `${laid.height}px`,
    "--good": `${laid.good}px`,
  };
  /** @param {KeyboardEvent} event @param {Element} element */
  const onkeydown = (event, element) => moveInGrid(event, element, laid?.columns ?? 1);
  /** The style sheet decides which way the cards lie. @param {Element} element */
  const created = (element) =>
    watchSize(element, (size) => {
      const lying = getComputedStyle(element).getPropertyValue("--lying").trim() === "1";
      dispatch({ type: "resize", seat, box: { ...size, lying } });
    });
  const props = { class: "cards", role: "group", "aria-label": t("market.your_hand"), style, onkeydown };
  const places =
    laid && Array.from({ length: laid.columns * laid.rows }, (_, place) => cards[place] ?? h("span"));
  return h("div", { class: "hand-box", created }, h("div", props, places));
}

/** @param {number} seat @param {boolean} racing @param {boolean} pointed @param {Dispatch} dispatch */
export function passButton(seat, racing, pointed, dispatch) {
  const props = {
    class: classes("pass", { racing, pointed }),
    "aria-disabled": !racing,
    "aria-keyshortcuts": "P",
    ...onPress((time) => racing && dispatch({ type: "pass", seat, time })),
  };
  return h("button", props, icon("pass"), t("market.pass"));
}

/** @param {number} seat @param {Dispatch} dispatch */
export function calls(seat, dispatch) {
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

/** The first ingredient to add or take out. @param {string[]} chosen @param {string[] | null} pointed A basket. */
function nextToFlip(chosen, pointed) {
  return pointed && INGREDIENTS.find((name) => pointed.includes(name) !== chosen.includes(name));
}

/** At a clearance the player fills the basket itself. @param {number} seat @param {string[]} chosen @param {string[] | null} pointed @param {Dispatch} dispatch */
export function pickers(seat, chosen, pointed, dispatch) {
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

/** @param {number} seat @param {string[]} chosen @param {string[] | null} pointed @param {Dispatch} dispatch */
export function doneButton(seat, chosen, pointed, dispatch) {
  const props = {
    class: classes("done", { pointed: pointed && !nextToFlip(chosen, pointed) }),
    key: "done",
    "aria-disabled": !chosen.length,
    ...onPress(() => dispatch({ type: "supply", seat })),
  };
  return h("button", props, icon("check"), t("market.supply"));
}

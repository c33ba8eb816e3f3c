// What a player touches of the basket itself: a food's place, the foods of a clearance, and the push back.

import { classes, h } from "../../lib/dom";
import { t } from "../../lib/i18n";
import { moveInGrid, onPress, pressShortcut } from "../../lib/input";
import { art, icon } from "../../lib/widgets";
import { INGREDIENTS } from "./protocol";
import { onShove } from "./sliding";
import type { Dispatch } from "./state";

/** These lie on a keyboard as the places do in the basket. */
const KEYS = "QWASZX";
const COLUMNS = 2;

/** `seat` has chosen a card. `wrong` was touched where `right` should have been. */
export type Calling = { seat: number | null; pointed?: string; wrong?: string; right?: string };

/** On a shared device a touch could be anyone's, so there the places take only slid cards and keys. */
export function foodPlaces(basket: string[], calling: Calling, shared: boolean, dispatch: Dispatch) {
  const { seat } = calling;
  const places = INGREDIENTS.map((food, index) => {
    const call = (time: number) => seat !== null && dispatch({ type: "call", seat, food, time });
    const [inside, good] = [basket.includes(food), t(`market.ingredient.${food}`)];
    const props = {
      class: classes("food-place", {
        pointed: calling.pointed === food,
        miscalled: calling.wrong === food,
        due: calling.right === food,
      }),
      "data-food": food,
      "aria-label": t(inside ? "market.place.out" : "market.place.in", { good }),
      "aria-disabled": seat === null,
      "aria-keyshortcuts": KEYS[index],
      ...(shared
        ? { onclick: (event: MouseEvent) => event.detail || call(performance.now()) }
        : onPress(call)),
    };
    return h("button", props, !inside && art(food));
  });
  function onkeydown(event: KeyboardEvent, element: Element) {
    moveInGrid(event, element, COLUMNS);
    if (shared) pressShortcut(event, element);
    if (event.key === "Escape")
      element.closest(".board")?.querySelector<HTMLElement>(`.panel-${seat} .selected`)?.focus();
  }
  const props = { class: classes("food-places", { ready: seat !== null }), role: "group", onkeydown };
  return h("div", { ...props, "aria-label": t("market.places") }, places);
}

/**
 * The first ingredient to add or take out.
 * @param pointed A basket.
 */
export function nextToFlip(chosen: string[], pointed: string[] | null) {
  return pointed && INGREDIENTS.find((name) => pointed.includes(name) !== chosen.includes(name));
}

/** At a clearance the player fills the basket itself. */
export function pickers(seat: number, chosen: string[], pointed: string[] | null, dispatch: Dispatch) {
  const toggles = INGREDIENTS.map((ingredient) => {
    const props = {
      class: classes("", { pointed: nextToFlip(chosen, pointed) === ingredient }),
      "aria-pressed": chosen.includes(ingredient),
      ...onShove(
        () => dispatch({ type: "push", seat }),
        () => dispatch({ type: "flip", seat, ingredient }),
      ),
    };
    return h("button", props, art(ingredient, t(`market.ingredient.${ingredient}`)));
  });
  return h("div", { class: "the-basket clearance" }, h("div", { class: "shelf pickers" }, toggles));
}

/**
 * It lies over the whole hand, so a shove that starts anywhere there moves the basket. It is hidden and not
 * removed, so that the end of the touch still reaches it.
 */
export function pushButton(seat: number, ready: boolean, pointed: boolean, dispatch: Dispatch) {
  const props = {
    class: "push",
    "aria-disabled": !ready,
    ...onShove(() => dispatch({ type: "push", seat })),
  };
  return h(
    "button",
    props,
    h("span", { class: classes("", { pointed }) }, icon("forward"), t("market.push")),
  );
}

// What a player touches: cards, Pass, the calls and the clearance.

/** @import { Tree } from "../../kit/dom.js" */
/** @import { Move, Reason } from "../../net/protocol" */
/** @import { Moment } from "./board.js" */
/** @import { Places } from "./places.js" */
import { classes, h } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { moveInGrid, onPress } from "../../kit/input.js";
import { art, icon } from "../../kit/widgets.js";
import { cardName, goods, INGREDIENTS } from "./pieces.js";
import { timeLeft } from "./stall.js";

/** @param {string[]} card @param {Record<string, boolean>} marks @param {Reason | null} mistake @param {(time: number) => void} touch */
export function heldCard(card, marks, mistake, touch) {
  const props = {
    key: String(card),
    class: classes("shelf held", { ...marks, wrong: mistake }),
    "aria-label": cardName(card),
    "aria-disabled": !marks.playable,
    "aria-current": marks.selected,
    ...onPress(touch),
  };
  return h(
    "button",
    props,
    goods(card, mistake?.code === "wrong_card" ? /** @type {any} */ (mistake.params) : undefined),
  );
}

/** @param {Array<Tree | null>} cards By place. @param {ReturnType<Places["grid"]> | null} grid Null until measured. */
export function hand(cards, grid) {
  const style = grid && {
    "--columns": grid.columns,
    "--gap": `${grid.gap}px`,
    "--width": `${grid.width}px`,
    "--height": `${grid.height}px`,
    "--good": `${grid.good}px`,
  };
  const onkeydown = (/** @type {KeyboardEvent} */ event) => moveInGrid(event, grid?.columns ?? 1);
  const props = { class: "cards", role: "group", "aria-label": t("market.your_hand"), style, onkeydown };
  return h("div", { class: "hand-box" }, h("div", props, grid && cards.map((card) => card ?? h("span"))));
}

/** @param {Moment} moment @param {number} seat @param {string | null} task @param {Move | null} pointed @param {(time: number) => void} pass */
export function passAndTimer(moment, seat, task, pointed, pass) {
  const left = task && timeLeft(moment, seat);
  const sand = left && [
    h("i", { class: "sand", style: { "--left": left.share.toFixed(2) } }),
    h("b", {}, left.seconds),
  ];
  const locked = Math.ceil((moment.unlockedAt[seat] - moment.now) / 1000);
  const props = {
    class: classes("pass", { pointed: pointed?.type === "pass" }),
    "aria-disabled": task !== "race",
    "aria-keyshortcuts": "P",
    ...onPress((time) => task === "race" && pass(time)),
  };
  return [
    h("button", props, icon("pass"), t("market.pass")),
    h("div", { class: "timer", "aria-hidden": true }, locked > 0 ? h("b", {}, art("lock"), locked) : sand),
  ];
}

/** @param {(call: string, time: number) => void} make */
export function calls(make) {
  const buttons = ["buy", "return", "swap"].map((call) =>
    h(
      "button",
      { "aria-keyshortcuts": call[0].toUpperCase(), ...onPress((time) => make(call, time)) },
      t(`market.word.${call}`),
    ),
  );
  return h("div", { class: "calls" }, buttons);
}

/** @param {string[]} chosen @param {Move | null} pointed @param {(name: string) => void} flip @param {() => void} supply */
export function clearance(chosen, pointed, flip, supply) {
  const next = INGREDIENTS.find(
    (name) => pointed?.basket && pointed.basket.includes(name) !== chosen.includes(name),
  );
  const toggles = INGREDIENTS.map((name) => {
    const props = {
      class: classes("", { pointed: next === name }),
      "aria-pressed": chosen.includes(name),
      ...onPress(() => flip(name)),
    };
    return h("button", props, art(name, t(`ingredient.${name}`)));
  });
  const props = {
    class: classes("button primary", { pointed: pointed && !next }),
    "aria-disabled": !chosen.length,
    ...onPress(() => chosen.length && supply()),
  };
  const beside = [
    h("b", {}, t("market.call.cleared")),
    h("button", props, icon("check"), t("market.supply")),
  ];
  return h(
    "div",
    { class: "clearance" },
    h("div", { class: "pickers" }, toggles),
    h("div", { class: "stack" }, beside),
  );
}

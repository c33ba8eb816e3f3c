// The little that Home and a lobby need of house rules before screens/house-rules is loaded.

/** @import { Options } from "../games/index.js" */
import { COVERS } from "../games/index.js";
import { h } from "./dom.js";
import { t } from "./i18n.js";
import { toast } from "./messages.js";
import { button, icon } from "./widgets.js";

/** @typedef {(after: Options, before: Options) => unknown} Change */

/** @param {string} game */
export async function fetchHouseRules(game) {
  return (await import("../screens/house-rules/index.js")).loadHouseRules(game);
}

let opening = false;

/** @param {string} game @param {() => Options} current @param {Change | null} change */
export function houseRulesButton(game, current, change) {
  const open = async () => {
    if (opening) return;
    opening = true;
    const house = await fetchHouseRules(game).catch(() => toast(t("app.unreachable")));
    opening = false;
    house?.open(current, change);
  };
  return game in COVERS && button(t("house.title"), open, { icon: "sliders" });
}

/** @param {string} game @param {Options} options @param {Change} change */
export function shorterChip(game, options, change) {
  const shorter = COVERS[game]?.shorter;
  if (!shorter) return null;
  const on = Object.keys(shorter).every((name) => name in options);
  const others = Object.fromEntries(Object.entries(options).filter(([name]) => !(name in shorter)));
  const onclick = () => change(on ? others : { ...others, ...shorter }, options);
  return h(
    "button",
    { class: "chip", "aria-pressed": on, "data-means": String(on), onclick },
    icon("hourglass"),
    t("house.shorter"),
  );
}

// Ways to play, in a parent's words. The table knows what each one sets.

import { h } from "./dom.js";
import { t } from "./i18n.js";
import { pref } from "./prefs.js";
import { pictureButton } from "./widgets.js";

const PRESETS = /** @type {const} */ (["quick", "box", "child", "grandparents"]);
/** @typedef {typeof PRESETS[number]} Preset */

/** What was chosen on Home, if anything. @param {string} game @returns {Preset | null} */
export function chosenPreset(game) {
  return (
    PRESETS.find((name) => name === pref("preset")) ?? (pref("forChildren").includes(game) ? "child" : null)
  );
}

/** Likewise. @param {string} game @returns {import("../games/index.js").Options} */
export function chosenHouseRules(game) {
  return { ...pref("houseRules")[game] };
}

/** @param {string} game @param {string | null} chosen @param {((name: Preset) => unknown) | null} choose */
export function presetChooser(game, chosen, choose) {
  const buttons = PRESETS.map((name) =>
    pictureButton(
      `art/home/${name}.svg`,
      t(`preset.${name}`),
      name === chosen,
      choose && (() => choose(name)),
    ),
  );
  return [
    h("div", { class: "picture-buttons presets", role: "group", "aria-label": t("preset.title") }, buttons),
    h("p", { class: "note preset-note" }, chosen ? t(`${game}.preset.${chosen}`) : t("preset.custom")),
  ];
}

// Ways to play, in a parent's words. The table knows what each one sets.

import { PICTURES } from "../lib/art/pictures";
import { h } from "../lib/dom";
import { t } from "../lib/i18n";
import { pref } from "../lib/prefs";
import { PRESETS, type Preset } from "../lib/protocol";
import { pictureButton } from "../lib/widgets";
import type { Options } from "./house-rules/index";

/** What was chosen on Home, if anything. */
export function chosenPreset(game: string): Preset | null {
  return (
    PRESETS.find((name) => name === pref("preset")) ?? (pref("forChildren").includes(game) ? "child" : null)
  );
}

/** Likewise. */
export function chosenHouseRules(game: string): Options {
  return { ...pref("houseRules")[game] };
}

export function presetChooser(
  game: string,
  chosen: string | null,
  choose: ((name: Preset) => unknown) | null,
) {
  const buttons = PRESETS.map((name) =>
    pictureButton(PICTURES[name], t(`preset.${name}`), name === chosen, choose && (() => choose(name))),
  );
  return [
    h("div", { class: "picture-buttons presets", role: "group", "aria-label": t("preset.title") }, buttons),
    h("p", { class: "note preset-note" }, chosen ? t(`${game}.preset.${chosen}`) : t("preset.custom")),
  ];
}

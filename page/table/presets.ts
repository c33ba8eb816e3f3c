// Ways to play, in a parent's words. The table knows what each one sets.

import { PICTURES } from "../lib/art/pictures";
import { h } from "../lib/dom";
import { t } from "../lib/i18n";
import { pref } from "../lib/prefs";
import { PRESETS, type Preset } from "../lib/protocol";
import { pictureButton } from "../lib/widgets";
import type { Game } from "./game";
import type { Options } from "./house-rules/index";
import { screenSize } from "./screen-size";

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

/** What it costs to share this screen, if anything. */
export function sharingNote(game: Game) {
  const size = screenSize();
  return game.smallScreen && size !== "large" ? t(`${game.name}.small_screen.${size}`) : null;
}

/** Before there is a table to ask. */
export function unavailableIfShared({ smallScreen }: Game) {
  return smallScreen && screenSize() !== "large"
    ? PRESETS.filter((name) => !smallScreen.presets.includes(name))
    : [];
}

export function presetChooser(
  game: string,
  chosen: string | null,
  unavailable: Preset[],
  choose: ((name: Preset) => unknown) | null,
) {
  const buttons = PRESETS.map((name) =>
    unavailable.includes(name)
      ? h(
          "button",
          { type: "button", class: "unavailable", "aria-pressed": false, "aria-disabled": true },
          h("img", { src: PICTURES[name], alt: "" }),
          h("span", {}, t(`preset.${name}`), h("small", {}, t("preset.no_room"))),
        )
      : pictureButton(PICTURES[name], t(`preset.${name}`), name === chosen, choose && (() => choose(name))),
  );
  const notes = [
    chosen ? t(`${game}.preset.${chosen}`) : !unavailable.length && t("preset.custom"),
    unavailable.length > 0 && t(`${game}.small_screen.why`),
  ];
  return [
    h("div", { class: "picture-buttons presets", role: "group", "aria-label": t("preset.title") }, buttons),
    notes.map((note) => note && h("p", { class: "note preset-note" }, note)),
  ];
}

// How the player has chosen on Home to play each game.

import { t } from "../lib/i18n";
import { childChosen, pref, setPref, setPrefs } from "../lib/prefs";
import { BOT_LEVELS, MAX_SEATS, MIN_SEATS, type Preset } from "../lib/protocol";
import type { Game, Settings } from "./game";
import type { Options } from "./house-rules/index";
import { settingsForLevel } from "./rivals";
import { screenSize } from "./screen-size";

export const RIVAL_COUNTS = Array.from({ length: MAX_SEATS - MIN_SEATS + 1 }, (_, n) => MIN_SEATS - 1 + n);

/** A child has settings of their own, so that they never meet a parent's rivals. */
const keyOf = (game: Game, child: boolean) => (child ? `${game.name}.child` : game.name);

/** Those that differ from a new table's. */
export function chosenSettings(game: Game, child = childChosen(game.name)): Settings {
  return { ...pref("settings")[keyOf(game, child)] };
}

export function chooseSettings(game: Game, changes: Settings, child = childChosen(game.name)) {
  setPref("settings", {
    ...pref("settings"),
    [keyOf(game, child)]: { ...chosenSettings(game, child), ...changes },
  });
}

export function chosenHouseRules(game: string): Options {
  return { ...pref("houseRules")[game] };
}

export function chosenRivalCount() {
  return RIVAL_COUNTS.find((count) => count === pref("rivals")) ?? RIVAL_COUNTS[1];
}

/** What it costs to share this screen, if anything. */
export function sharingNote(game: Game) {
  const size = screenSize();
  return game.smallScreen && size !== "large" ? t(`${game.name}.small_screen.${size}`) : null;
}

/** A preset or a level that was stored for all the games becomes, in each, the settings that it stood for. */
export function upgradeChoices(games: Game[]) {
  const [preset, level] = [pref("preset"), BOT_LEVELS.find((each) => each === pref("level"))];
  const isOld = preset !== "" && preset !== "child";
  if (!isOld && !level) return;
  const settings = games.map((game) => {
    const child = childChosen(game.name);
    const { options, ...switches } = (isOld && game.presets?.[preset as Preset]) || {};
    const table = child ? { ...game.presets?.child } : switches;
    return [
      keyOf(game, child),
      { ...switches, ...(level && game.rivals && settingsForLevel(game.rivals, level, table)) },
    ];
  });
  setPrefs({
    settings: { ...Object.fromEntries(settings), ...pref("settings") },
    level: "",
    ...(isOld && { preset: "", forChildren: [] }),
  });
}

// The choice of how strong the bots are, which Home, the lobby and the results share.

import { h } from "../lib/dom";
import { t } from "../lib/i18n";
import { chipChoice, stepper, toggle } from "../lib/widgets";
import type { Rivals, Settings } from "./game";

const BRAINS = ["easy", "normal", "expert"];

/** What the next game's rivals will be, and whom they would match. */
export type NextRivals = { strength: number; gentle: boolean; alone: boolean };

/** Where there is no speed to choose, a level for all the bots is a fixed rung too. */
function fixedStrength({ ladder, speed }: Rivals, { strength, level }: Settings): number | null {
  return (!speed && ladder.levels[level]) || strength || null;
}

/** @param key Of words with the level in them. */
export function levelLabel(key: string, rivals: Rivals, settings: Settings, matched: number) {
  const fixed = fixedStrength(rivals, settings);
  return fixed ? t("rivals.fixed", { level: t(key, { n: fixed }) }) : t(key, { n: matched });
}

/** What stands for a level that an earlier release stored for all the bots, at a table with these settings. */
export function settingsForLevel({ ladder, speed }: Rivals, level: string, settings: Settings): Settings {
  const strength = ladder.levels[level] - (speed?.isRelaxed(settings) ? speed.relaxedRungs : 0);
  // Without speed, the ladder's rungs are the levels, except the random one.
  return { strength, level: speed || level === "random" ? level : null };
}

export function rivalsFields(
  rivals: Rivals,
  settings: Settings,
  next: NextRivals,
  change: (changes: Settings) => unknown,
) {
  const fixed = fixedStrength(rivals, settings);
  const strength = fixed ?? next.strength;
  const choose = (strength: number | null) => change({ strength, ...(!rivals.speed && { level: null }) });
  const title = t("rivals.of", { n: strength, top: rivals.ladder.top });
  const about = !rivals.speed && settings.level === "random" ? t("level.random") : rivals.describe(strength);
  // A stored choice of "random" is shown for as long as it holds.
  const brains = [...new Set([...BRAINS, settings.level ?? BRAINS[0]])];
  return h(
    "div",
    { class: "rivals" },
    h("p", { class: "strength" }, h("b", {}, title), " ", h("small", {}, about)),
    stepper([t("rivals.weaker"), title, t("rivals.stronger")], strength, [1, rivals.ladder.top], choose),
    toggle(
      t(next.alone ? "rivals.match" : "rivals.match.together"),
      fixed === null,
      (on) => choose(on ? null : strength),
      t("rivals.match.note"),
    ),
    rivals.speed &&
      chipChoice(
        t("rivals.brains"),
        brains.map((level) => [level, t(`level.${level}`)]),
        settings.level ?? (next.gentle ? "easy" : "normal"),
        (level) => change({ level }),
      ),
  );
}

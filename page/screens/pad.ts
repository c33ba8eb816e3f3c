// A score pad, for people who play with the box. The game's own code shows it, and its engine does the sums.

import { gameNamed } from "../games/index";
import { t } from "../lib/i18n";
import { notice } from "../lib/notice";
import { type Screen, still } from "../lib/store";

export function padScreen(name: string): Screen {
  return gameNamed(name)?.scorePad?.() ?? still(() => notice(t("pad.none")));
}

// The button that repeats what the voice last said.

import { t } from "./i18n.js";
import { speakAgain, voiceIsOn } from "./voice.js";
import { iconButton } from "./widgets.js";

/** @param {string} [words] */
export function hearAgainButton(words) {
  return voiceIsOn() && iconButton("speaker", t("app.hear_again"), () => speakAgain(words));
}

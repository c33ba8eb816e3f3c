// The button that repeats what the voice last said.

import { t } from "./i18n";
import { speakAgain, voiceIsOn } from "./voice";
import { iconButton } from "./widgets";

export function hearAgainButton(words?: string) {
  return voiceIsOn() && iconButton("speaker", t("app.hear_again"), () => speakAgain(words));
}

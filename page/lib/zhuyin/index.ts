// Zhuyin beside each character, for a child who reads Chinese that way. Its readings load only when it is on.

import { annotateWith } from "../dom";
import { language } from "../i18n";
import { pref } from "../prefs";

const wanted = () => pref("zhuyin") && language() === "zh-TW";

/** Call before a screen is drawn, and after the switch has changed. */
export async function followZhuyin() {
  // If they do not come, the game can still be played without them.
  const loaded = wanted() ? await import("./annotate").catch(console.error) : null;
  const annotate = (wanted() && loaded?.annotate) || null;
  annotateWith(annotate);
  document.documentElement.classList.toggle("zhuyin", annotate !== null);
}

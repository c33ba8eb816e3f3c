// Zhuyin beside each character, for a child who reads Chinese that way. Its files load only when it is on.

import { annotateWith } from "./dom.js";
import { language } from "./i18n.js";
import { pref } from "./prefs.js";

const wanted = () => pref("zhuyin") && language() === "zh-TW";

/** Call before a screen is drawn, and after the switch has changed. */
export async function followZhuyin() {
  // If the files do not come, the game can still be played without them.
  const loaded = wanted() ? await load().catch(console.error) : null;
  const annotate = (wanted() && loaded) || null;
  annotateWith(annotate);
  document.documentElement.classList.toggle("zhuyin", annotate !== null);
}

async function load() {
  const { annotate, loadStyles } = await import("../zhuyin/index.js");
  await loadStyles();
  return annotate;
}

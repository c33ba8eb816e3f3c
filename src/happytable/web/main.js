// Chooses the screen from the address. Only the query varies, so the page works under any path.

import { h, render } from "./kit/dom.js";
import { loadLanguage } from "./kit/i18n.js";
import { onNavigate } from "./kit/navigation.js";
import { applyPrefs } from "./kit/prefs.js";
import { unlockSoundOnFirstTap } from "./kit/sound.js";

/** @typedef {(root: HTMLElement) => () => void} Screen Shows itself, and returns how to close it. */

/** @param {URLSearchParams} query @returns {Promise<Screen>} */
async function screenFor(query) {
  const [code, lesson, replay] = [query.get("t"), query.get("learn"), query.get("replay")];
  if (code) {
    const { openTable } = await import("./screens/table.js");
    return (root) => openTable(root, code, query.has("screen"));
  }
  if (lesson) {
    const { openLesson } = await import("./screens/lesson.js");
    return (root) => openLesson(root, lesson);
  }
  if (replay) {
    const { openReplay } = await import("./screens/replay.js");
    return (root) => openReplay(root, replay);
  }
  return (await import("./screens/home.js")).openHome;
}

let close = () => {};
let visits = 0;

async function show() {
  const visit = ++visits;
  const root = h("div", { key: visit, class: "screen" });
  const main = /** @type {HTMLElement} */ (document.getElementById("screen"));
  try {
    const [screen] = await Promise.all([screenFor(new URLSearchParams(location.search)), loadLanguage()]);
    if (visit !== visits) return;
    close();
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    render(main, root);
    scrollTo(0, 0);
    close = screen(/** @type {HTMLElement} */ (main.firstElementChild));
  } catch (error) {
    // The catalogue may be the very thing that did not load.
    const retry = h("button", { class: "button primary", onclick: () => location.reload() }, "Retry 重試");
    render(main, h("div", { class: "notice" }, h("h1", {}, "Happy Table 快樂桌"), retry));
    throw error;
  }
}

applyPrefs();
unlockSoundOnFirstTap();
onNavigate(show);
show();

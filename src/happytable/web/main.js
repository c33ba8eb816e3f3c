// Chooses the screen from the address. Only the query varies, so the page works under any path.

import { COVERS, loadCovers } from "./games/index.js";
import { h, render } from "./lib/dom.js";
import { language, loadTexts, t } from "./lib/i18n.js";
import { noticeKeyboardUse } from "./lib/input.js";
import { onNavigate, reloadOnce } from "./lib/navigation.js";
import { followPrefs, upgradePrefs } from "./lib/prefs.js";
import { ignoreRepeats } from "./lib/repeats.js";
import { closeSheets } from "./lib/sheets.js";
import { unlockSoundOnFirstTap } from "./lib/sound.js";
import { forgetSpeech, prepareVoice } from "./lib/voice.js";
import { followZhuyin } from "./lib/zhuyin.js";
import { pocket } from "./net/edition.js";
import { recoverToken } from "./net/token.js";
import { listenForSummons } from "./screens/summons.js";

/** @typedef {(root: HTMLElement) => () => void} Screen Shows itself, and returns how to close it. */

/** @param {URLSearchParams} query @returns {Promise<Screen>} */
async function screenFor(query) {
  const [code, lesson, replay] = [query.get("t"), query.get("learn"), query.get("replay")];
  if (!pocket && (query.has("class") || /^\d{6}$/.test(code ?? ""))) {
    const { loadClassroom } = await import("./screens/classroom/index.js");
    return loadClassroom(code, query);
  }
  if (code) {
    const { openTable } = await import("./table/visit.js");
    return (root) => openTable(root, code, query.has("screen") && !pocket);
  }
  if (lesson) {
    const { openLesson } = await import("./screens/lesson/index.js");
    return (root) => openLesson(root, lesson, query.has("child"));
  }
  if (replay) {
    const { openReplay } = await import("./screens/replay/index.js");
    return (root) => openReplay(root, replay);
  }
  if (query.get("practice")) {
    const { openPractice } = await import("./screens/practice/index.js");
    return (root) => openPractice(root, query);
  }
  if (query.get("pad")) return (await import("./screens/pad/index.js")).loadPad(query);
  if (query.get("rules")) return (await import("./screens/house-rules/link.js")).loadLink(query);
  const [{ openHome }] = await Promise.all([import("./screens/home/index.js"), loadCovers()]);
  return openHome;
}

/** A screen's files are loaded when it is first shown, and would not fit this page's after an upgrade. */
async function reloadIfOutdated() {
  const page = await fetch("./")
    .then((response) => response.text())
    .catch(() => "");
  const build = /data-build="(\w+)"/.exec(page)?.[1];
  if (build && build !== document.documentElement.dataset.build) reloadOnce(build);
}

let close = () => {};
let stopListening = () => {};
let visits = 0;
const tokenRecovered = pocket ? null : recoverToken();

async function show() {
  const visit = ++visits;
  if (visit > 1) reloadIfOutdated();
  const root = h("div", { key: visit, class: "screen", unmanaged: true });
  const main = /** @type {HTMLElement} */ (document.getElementById("screen"));
  try {
    const query = new URLSearchParams(location.search);
    const [screen] = await Promise.all([
      screenFor(query),
      loadTexts(""),
      followZhuyin(),
      tokenRecovered,
      pocket?.prepare(query),
    ]);
    if (visit !== visits) return;
    close();
    closeSheets();
    forgetSpeech();
    stopListening();
    stopListening = query.get("t") || pocket ? () => {} : listenForSummons();
    document.documentElement.lang = language();
    document.title = t("app.name");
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

upgradePrefs(Object.keys(COVERS)[0]);
followPrefs();
ignoreRepeats();
noticeKeyboardUse();
unlockSoundOnFirstTap();
prepareVoice(() => dispatchEvent(new Event("voices")));
onNavigate(show);
show();

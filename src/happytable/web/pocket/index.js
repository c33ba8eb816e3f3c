// All that the page asks of the pocket edition.

import { language, loadTexts, t } from "../lib/i18n.js";
import { isHome } from "../lib/navigation.js";
import { host } from "./host.js";
import { checkForUpdate, keepForOffline, offline } from "./offline.js";
import { drawProgress, stopWaiting, waitForHost } from "./progress.js";
import { preloadTable } from "./requests.js";
import { loadTable, sweepTables } from "./storage.js";
import { startThinker } from "./thinker.js";

export { openBackups } from "./backups.js";
export { homeParts } from "./home.js";
export { request, saveRecord } from "./requests.js";
export { transportTo } from "./transport.js";

/** Long enough for a table that was waiting for Python to open, and for its deal to be acted out. */
const [OPENING_MS, DEALING_MS] = [700, 10_000];

/** Before each screen is shown. @param {URLSearchParams} query */
export async function prepare(query) {
  stopWaiting();
  await loadTexts("pocket/");
  document.querySelector("link[rel=manifest]")?.setAttribute("href", `manifest.${language()}.json`);
  document.querySelector("[name=apple-mobile-web-app-title]")?.setAttribute("content", t("pocket.name"));
  drawProgress();
  if (isHome(query)) await checkForUpdate().catch(() => {});
  // A connection would take a long download for a lost table.
  if (query.get("t"))
    await Promise.all([waitForHost().catch(() => {}), preloadStored(String(query.get("t")))]);
}

/** @param {string} code */
function preloadStored(code) {
  return loadTable(code).then(
    (table) => table && preloadTable(table.game),
    () => {},
  );
}

/** NumPy and the rest of the site are fetched only once they cannot delay the player's first move. */
async function finishLoading() {
  /** @param {number} ms */
  const after = (ms) => new Promise((resume) => setTimeout(resume, ms));
  /** @param {string} type */
  const next = (type) =>
    new Promise((resume) => addEventListener(type, resume, { once: true, capture: true }));
  await host.ready;
  await after(OPENING_MS);
  if (offline.state !== "ready" && new URLSearchParams(location.search).has("t"))
    await Promise.race([next("pointerup"), next("keyup"), after(DEALING_MS)]);
  sweepTables().catch(() => {});
  await startThinker();
  await keepForOffline();
}

finishLoading();

// Calls a player back from another screen when their table deals a new game.

import { h, render } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { go, linkTo, tableQuery } from "../lib/navigation.js";
import { pref, setPref, token } from "../lib/prefs.js";
import { sound } from "../lib/sound.js";
import { icon, iconButton } from "../lib/widgets.js";
import { api } from "../net/api.js";

const ASK_EVERY_MS = 3000;
const GIVE_UP_AFTER_MS = 60 * 60_000;

/** Returns how to stop. @returns {() => void} */
export function listenForSummons() {
  const tables = pref("tables");
  if (!tables.length) return () => {};
  const codes = tables.map(({ code }) => code);
  const holder = document.body.appendChild(document.createElement("aside"));
  const begun = Date.now();
  const timer = setInterval(async () => {
    if (Date.now() - begun > GIVE_UP_AFTER_MS) return clearInterval(timer);
    const answer = !document.hidden && (await api("my_seats", { token: token(), codes }).catch(() => null));
    if (!answer || !holder.isConnected) return;
    const table = tables.find(({ code, lastSeen }) => (answer.playing[code] ?? lastSeen) !== lastSeen);
    // Nobody is holding a big screen, to tap it.
    if (table?.screen && location.search.includes("screen=1")) return go(tableQuery(table.code, true));
    if (table && !holder.firstElementChild) sound("turn");
    render(holder, table && summons(table, () => dismiss(table.code, answer.playing[table.code])));
  }, ASK_EVERY_MS);
  const stop = () => {
    clearInterval(timer);
    holder.remove();
  };
  /** @param {string} code @param {string} game */
  const dismiss = (code, game) => {
    setPref(
      "tables",
      pref("tables").map((each) => (each.code === code ? { ...each, lastSeen: game } : each)),
    );
    stop();
  };
  return stop;
}

/** @param {{ code: string, screen: boolean }} table @param {() => void} dismiss */
function summons(table, dismiss) {
  const back = h(
    "a",
    { class: "button primary", ...linkTo(tableQuery(table.code, table.screen)) },
    icon("play"),
    t("home.summons.go"),
  );
  const news = h("span", {}, t("home.summons", { code: table.code }));
  return h(
    "div",
    { class: "summons", role: "alert" },
    news,
    back,
    iconButton("close", t("app.close"), dismiss),
  );
}

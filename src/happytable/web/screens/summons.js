// Calls a player back from another screen when their table deals a new game.

import { h, render } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { linkTo } from "../lib/navigation.js";
import { pref, token } from "../lib/prefs.js";
import { sound } from "../lib/sound.js";
import { icon } from "../lib/widgets.js";
import { api } from "../net/api.js";

const ASK_EVERY_MS = 3000;
const GIVE_UP_AFTER_MS = 60 * 60_000;

/** Returns how to stop. @returns {() => void} */
export function listenForSummons() {
  const codes = pref("tables").flatMap(({ code, betweenGames }) => (betweenGames ? [code] : []));
  if (!codes.length) return () => {};
  const holder = document.body.appendChild(document.createElement("aside"));
  const begun = Date.now();
  const timer = setInterval(async () => {
    if (Date.now() - begun > GIVE_UP_AFTER_MS) return clearInterval(timer);
    const answer = !document.hidden && (await api("seats", { token: token(), codes }).catch(() => null));
    if (!answer || !holder.isConnected) return;
    const [code] = answer.playing;
    if (code && !holder.firstElementChild) sound("turn");
    render(holder, code && summons(code));
  }, ASK_EVERY_MS);
  return () => {
    clearInterval(timer);
    holder.remove();
  };
}

/** @param {string} code */
function summons(code) {
  const back = h(
    "a",
    { class: "button primary", ...linkTo(`?t=${code}`) },
    icon("play"),
    t("replay.to_table"),
  );
  return h("div", { class: "summons", role: "alert" }, h("span", {}, t("home.summons", { code })), back);
}

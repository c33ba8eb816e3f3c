// Passing words: a toast for the eye, and announcements for a screen reader.

/** @import { Reason } from "../net/protocol" */
import { render } from "./dom.js";
import { t } from "./i18n.js";

const ANNOUNCEMENTS_KEPT = 30;
let toastTimer = 0;

/** @param {string} text */
export function toast(text) {
  const element = document.getElementById("toast") ?? document.createElement("div");
  element.id = "toast";
  element.setAttribute("role", "alert");
  // An open dialog is above everything that is not inside it.
  const parent = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  if (element.parentNode !== parent) parent.append(element);
  // Emptied first, so that a screen reader announces the same words a second time.
  element.replaceChildren();
  render(element, text);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => element.replaceChildren(), 4500);
}

/** @param {Reason} reason */
export function refusalText(reason) {
  return t(`refused.${reason.code}`, reason.params);
}

/** @param {string} text */
export function announce(text) {
  const log = document.getElementById("announcer");
  if (!log || !text || log.lastChild?.textContent === text) return;
  log.append(Object.assign(document.createElement("p"), { textContent: text }));
  while (log.childNodes.length > ANNOUNCEMENTS_KEPT) log.firstChild?.remove();
}

// Passing words: a toast for the eye, and announcements for a screen reader.

import { render } from "./dom";
import { t } from "./i18n";
import type { Reason } from "./protocol";

const ANNOUNCEMENTS_KEPT = 30;
let toastTimer = 0;

export function toast(text: string) {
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

/** A request's failure. Its message is ready to show. */
export class Refused extends Error {}

export function refusalText(reason: Reason) {
  return t(`refused.${reason.code}`, reason.params);
}

export function announce(text: string) {
  const log = document.getElementById("announcer");
  if (!log || !text || log.lastChild?.textContent === text) return;
  log.append(Object.assign(document.createElement("p"), { textContent: text }));
  while (log.childNodes.length > ANNOUNCEMENTS_KEPT) log.firstChild?.remove();
}

/** They stay in the page after they are spoken, and may name someone who has since been deleted. */
export function forgetAnnouncements() {
  document.getElementById("announcer")?.replaceChildren();
}

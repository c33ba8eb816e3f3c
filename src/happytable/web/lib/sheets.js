// Modal dialogs.

/** @import { Child } from "./dom.js" */
import { h, render } from "./dom.js";
import { t } from "./i18n.js";
import { inAChildsHands } from "./prefs.js";
import { button, iconButton } from "./widgets.js";

/** @type {Set<() => void>} */
const openSheets = new Set();

/** Call when what an open sheet shows may have changed. */
export function redrawSheets() {
  for (const draw of openSheets) draw();
}

/** A modal dialog. @param {string} title @param {(close: () => void) => Child} content */
export function sheet(title, content) {
  const dialog = document.createElement("dialog");
  const close = () => dialog.close();
  const heading = h("header", {}, h("h2", {}, title), iconButton("close", t("app.close"), close));
  const body = Object.assign(document.createElement("div"), { className: "sheet" });
  const draw = () => render(body, heading, h("div", { class: "stack", tabindex: 0 }, content(close)));
  dialog.setAttribute("aria-label", title);
  dialog.addEventListener("click", (event) => event.target === dialog && close());
  dialog.onclose = () => {
    openSheets.delete(draw);
    dialog.remove();
  };
  openSheets.add(draw);
  draw();
  dialog.append(body);
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** For a child, who taps the red button without reading, that is the one that cancels. @param {string} question @param {string} yes @param {() => void} act */
export function confirmThen(question, yes, act) {
  sheet(yes, (close) => {
    const agree = () => {
      close();
      act();
    };
    const child = inAChildsHands();
    const answers = [
      button(yes, agree, { primary: !child }),
      button(t("app.cancel"), close, { primary: child }),
    ];
    return [h("p", {}, question), child ? answers.reverse() : answers];
  });
}

/** @param {string} [spared] The class of any that stay open. */
export function closeSheets(spared = "") {
  for (const dialog of document.querySelectorAll("dialog"))
    if (!dialog.classList.contains(spared)) dialog.close();
}

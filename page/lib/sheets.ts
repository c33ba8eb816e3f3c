// Screens in modal dialogs.

import { type Child, h } from "./dom";
import { t } from "./i18n";
import { inAChildsHands } from "./prefs";
import { mount, type Screen, still } from "./store";
import { button, iconButton } from "./widgets";

/** A sheet with no state of its own. */
export function sheet(title: string, content: (close: () => void) => Child) {
  return openSheet(title, (close) => still(() => content(close)));
}

export function openSheet<State, Action>(title: string, make: (close: () => void) => Screen<State, Action>) {
  const dialog = document.createElement("dialog");
  const body = Object.assign(document.createElement("div"), { className: "sheet" });
  const close = () => dialog.close();
  const screen = make(close);
  const store = mount(body, {
    ...screen,
    view: (...given) => [
      h("header", {}, h("h2", {}, title), iconButton("close", t("app.close"), close)),
      h("div", { class: "stack", tabindex: 0 }, screen.view(...given)),
    ],
  });
  dialog.setAttribute("aria-label", title);
  dialog.addEventListener("click", (event) => event.target === dialog && close());
  dialog.onclose = () => {
    store.close();
    dialog.remove();
  };
  dialog.append(body);
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** For a child, who taps the red button without reading, that is the one that cancels. */
export function confirmThen(question: string, yes: string, act: () => void) {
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

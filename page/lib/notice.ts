// A screen with one thing to say, such as that it is waiting for an answer.

import { type Child, h } from "./dom";
import { t } from "./i18n";
import { linkTo, showAgain } from "./navigation";
import { type Screen, simple } from "./store";
import { art, button } from "./widgets";

export function notice(text: string, wayOn?: Child) {
  return bareNotice(text, [wayOn, h("a", { class: "button", ...linkTo("") }, t("app.home"))]);
}

/** With no way Home, from which a pupil would not find the way back. */
export function bareNotice(text: string, more?: Child) {
  return h("div", { class: "notice" }, art("turkey"), h("h1", { "aria-live": "polite" }, text), more);
}

export function tryAgainButton() {
  return button(t("app.try_again"), showAgain, { icon: "again", primary: true });
}

/** Says that it is connecting, and then shows the screen that `load` resolves to, or the message that it fails with. */
export function loading(
  load: () => Promise<Screen>,
  failed: (message: string) => Child = notice,
  waiting: (text: string) => Child = notice,
): Screen {
  return simple<{ screen: Screen | null; failure: string | null }>({
    start: { screen: null, failure: null },
    open: ({ dispatch }) =>
      load().then(
        (screen) => dispatch({ screen }),
        (error) => dispatch({ failure: error.message }),
      ),
    inner: ({ screen }) => screen && ["loaded", () => screen],
    view: ({ failure }, _, inner) =>
      inner || (failure === null ? waiting(t("app.connecting")) : failed(failure)),
  });
}

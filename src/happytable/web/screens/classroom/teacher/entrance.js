// The teacher's way in: a new class, one that this browser knows, or one that a key opens.

import { COVERS } from "../../../games/index.js";
import { annotateWith, h, render } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { onSubmit } from "../../../lib/input.js";
import { toast } from "../../../lib/messages.js";
import { go, linkTo, tableQuery } from "../../../lib/navigation.js";
import { pref, token } from "../../../lib/prefs.js";
import { homeLink, icon, titled } from "../../../lib/widgets.js";
import { api } from "../../../net/api.js";
import { languageButton } from "../../display.js";
import { knownClass, knownClasses, newKey, readKey, rememberClass } from "../known.js";
import { keyForm } from "../pupil/door.js";

/** @param {HTMLElement} root */
export function openEntrance(root) {
  let opening = false;
  async function newClass() {
    if (opening) return;
    opening = true;
    const game = Object.hasOwn(COVERS, pref("game")) ? pref("game") : Object.keys(COVERS)[0];
    const key = newKey();
    try {
      const { code } = await api("new_class", { token: token(), game, key });
      rememberClass(code, { key });
      go(tableQuery(code, false));
    } catch (error) {
      toast(/** @type {Error} */ (error).message);
      opening = false;
    }
  }
  const useKey = onSubmit((fields) => {
    const { code, key } = readKey(String(fields.get("key"))) ?? {};
    if (!code) return toast(t("teacher.key.incomplete"));
    // A class that is open here already would not check it, and a slip would then replace the right one.
    if (!knownClass(code)) rememberClass(code, { key, keySeen: true });
    go(tableQuery(code, false));
  });
  const known = knownClasses().map(({ code, name }) =>
    h(
      "a",
      { class: "way", ...linkTo(tableQuery(code, false)) },
      icon("forward"),
      titled(name || t("classroom.class", { code }), name ? code : ""),
    ),
  );
  annotateWith(null);
  render(
    root,
    h(
      "div",
      { class: "class-page entrance festive" },
      h("header", { class: "top" }, homeLink(), h("h1", {}, t("teacher.title")), languageButton()),
      h(
        "section",
        { class: "card stack" },
        h("img", { src: "screens/classroom/art/class.svg", alt: "" }),
        h("p", {}, t("teacher.pitch")),
        known,
        h(
          "button",
          { class: known.length ? "button" : "button primary big", onclick: newClass },
          icon("plus"),
          t("teacher.new"),
        ),
      ),
      h(
        "a",
        { class: "way", ...linkTo("?class=guide") },
        icon("book"),
        titled(t("guide.title"), t("guide.note")),
      ),
      h("section", { class: "card" }, keyForm(t("teacher.key.use"), useKey)),
    ),
  );
  return () => {};
}

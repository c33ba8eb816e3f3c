// The rest of the teacher's choices: other devices, the key, and the end of a lesson or of the class.

/** @import { Teacher } from "./index.js" */
import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { onSubmit, tidyName } from "../../../lib/input.js";
import { toast } from "../../../lib/messages.js";
import { go, tableQuery } from "../../../lib/navigation.js";
import { confirmThen, redrawSheets, sheet } from "../../../lib/sheets.js";
import { button, icon, toggle } from "../../../lib/widgets.js";
import { openDisplay } from "../../display.js";
import { knownClass, newKey, rememberClass, writtenKey } from "../known.js";
import { MAX_NAME_LENGTH } from "../limits.js";

/** @param {string} href @param {import("../../../lib/widgets.js").Icon} picture @param {string} label */
function newWindow(href, picture, label) {
  return h("a", { class: "button", href, target: "_blank" }, icon(picture), label);
}

/** @param {Teacher} teacher */
export function openMore(teacher) {
  const { visit } = teacher;
  const { code, ask } = visit;
  /** @param {string} key @param {() => void} act */
  const careful = (key, act) => button(t(key), () => confirmThen(t(`${key}.sure`), t(key), act));
  sheet(t("teacher.more"), (close) => {
    const { name, rankings, activity } = visit.view;
    const rename = onSubmit(async (fields) => {
      const typed = tidyName(String(fields.get("name")));
      if (await ask({ type: "class.configure", name: typed })) close();
    });
    return [
      h(
        "div",
        { class: "row" },
        button(t("teacher.phone"), () => openPairing(teacher), { icon: "phones" }),
        button(t("teacher.key"), () => openKey(teacher), { icon: "key", primary: needsToSeeKey(code) }),
        newWindow(tableQuery(code, true), "tv", t("teacher.projector")),
      ),
      toggle(
        t("teacher.rankings"),
        rankings !== null,
        (on) => ask({ type: "class.configure", rankings: on }),
        t("teacher.rankings.note"),
      ),
      h(
        "form",
        { class: "one-field", ...rename },
        h(
          "label",
          {},
          t("teacher.name"),
          h("input", { name: "name", defaultValue: name, maxlength: MAX_NAME_LENGTH, autocomplete: "off" }),
        ),
        h("button", { class: "button" }, t("identity.save")),
      ),
      h(
        "div",
        { class: "row" },
        newWindow("?class=guide", "book", t("guide.title")),
        button(t("display.title"), openDisplay, { icon: "sliders" }),
        button(t("teacher.classes"), () => go("?class"), { icon: "home" }),
      ),
      careful("teacher.dismiss", () => ask({ type: "class.dismiss", activity: activity.number }).then(close)),
      h(
        "div",
        { class: "row" },
        careful("teacher.sign_out", () => ask({ type: "class.sign_out" })),
        careful("teacher.delete", () => ask({ type: "class.delete" })),
      ),
    ];
  });
}

/** @param {string} code */
export function needsToSeeKey(code) {
  const known = knownClass(code);
  return Boolean(known?.key && !known.keySeen);
}

/** @param {Teacher} teacher */
function openPairing({ visit }) {
  sheet(t("teacher.phone"), (close) => {
    const pair = onSubmit(async (fields) => {
      if (!(await visit.ask({ type: "class.pair", number: String(fields.get("number")) }))) return;
      close();
      toast(t("teacher.phone.done"));
    });
    const input = { name: "number", inputmode: "numeric", maxlength: 8, required: true, autocomplete: "off" };
    return [
      h("p", {}, t("teacher.phone.how", { code: visit.code })),
      h(
        "form",
        { class: "one-field", ...pair },
        h("label", {}, t("teacher.phone.number"), h("input", input)),
        h("button", { class: "button primary" }, t("app.done")),
      ),
    ];
  });
}

/** @param {Teacher} teacher */
export function openKey({ visit, redraw }) {
  const { code, ask } = visit;
  let shown = false;
  const show = () => {
    shown = true;
    rememberClass(code, { keySeen: true });
    redraw();
  };
  const change = async () => {
    const key = newKey();
    if (!(await ask({ type: "class.new_key", key }))) return;
    shown = false;
    rememberClass(code, { key, keySeen: false });
    redrawSheets();
  };
  sheet(t("teacher.key"), () => {
    const key = knownClass(code)?.key;
    return [
      h("p", {}, t("teacher.key.about")),
      !key
        ? h("p", { class: "note" }, t("teacher.key.elsewhere"))
        : shown
          ? h("p", { class: "written-key" }, writtenKey(code, key))
          : [
              h("p", { class: "tag" }, t("teacher.private")),
              button(t("teacher.key.show"), show, { icon: "eye", primary: true }),
            ],
      h("p", { class: "note" }, t("teacher.key.devices", { count: visit.view.devices })),
      button(t("teacher.key.change"), () =>
        confirmThen(t("teacher.key.change.sure"), t("teacher.key.change"), change),
      ),
    ];
  });
}

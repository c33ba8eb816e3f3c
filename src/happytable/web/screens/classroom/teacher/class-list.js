// Pasting or opening a class list. The server reads it, and the teacher sees what it found before it is used.

/** @import { ClassList } from "../types" */
/** @import { Teacher } from "./index.js" */
import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { onSubmit } from "../../../lib/input.js";
import { refusalText, toast } from "../../../lib/messages.js";
import { redrawSheets, sheet } from "../../../lib/sheets.js";
import { button, icon } from "../../../lib/widgets.js";
import { api } from "../../../net/api.js";
import { MAX_PUPILS } from "../limits.js";

const MAX_BYTES = 256 * 1024;
/** A message may have 4 KB. */
const PUPILS_A_MESSAGE = 30;

/** @param {Teacher} teacher */
export function openClassList({ visit }) {
  /** @type {ClassList | null} */
  let found = null;
  let readings = 0;

  /** @param {Blob} file */
  async function read(file) {
    const reading = ++readings;
    found = null;
    try {
      if (file.size > MAX_BYTES) throw new Error(t("teacher.list.too_large"));
      const list = await api("class_list", file);
      if (reading === readings) found = list;
    } catch (error) {
      toast(/** @type {Error} */ (error).message);
    }
    redrawSheets();
  }

  /** @param {ClassList} list */
  async function use({ pupils }) {
    if (new Set([...pupils, ...visit.view.pupils].map(({ number }) => number)).size > MAX_PUPILS)
      return toast(refusalText({ code: "class_full", params: { most: MAX_PUPILS } }));
    for (let start = 0; start < pupils.length; start += PUPILS_A_MESSAGE)
      if (!(await visit.ask({ type: "class.list", pupils: pupils.slice(start, start + PUPILS_A_MESSAGE) })))
        return;
    dialog.close();
  }

  /** @param {Event} _ @param {HTMLInputElement} input */
  const onchange = (_, input) => {
    const file = input.files?.[0];
    // Or choosing the same file again would do nothing.
    input.value = "";
    if (file) read(file);
  };
  /** What was found in the old text must not be used for the new. */
  const oninput = () => {
    [found, readings] = [null, readings + 1];
    redrawSheets();
  };
  const pasted = onSubmit((fields) => read(new Blob([String(fields.get("list"))])));
  const dialog = sheet(t("teacher.list"), () => [
    h(
      "form",
      { class: "stack", onsubmit: pasted.onsubmit },
      h(
        "label",
        { class: "stack" },
        t("teacher.list.paste"),
        h("textarea", { name: "list", rows: 5, oninput }),
      ),
      h(
        "div",
        { class: "row" },
        h("button", { class: "button" }, icon("check"), t("teacher.list.read")),
        h(
          "label",
          { class: "button" },
          icon("book"),
          t("teacher.list.open"),
          h("input", { type: "file", class: "unseen", onchange }),
        ),
      ),
    ),
    found ? preview(found, use) : h("p", { class: "note" }, t("teacher.list.note")),
  ]);
}

/** @param {ClassList} list @param {(list: ClassList) => void} use */
function preview(list, use) {
  const { pupils, problems, unreadable, numbered_by_order } = list;
  if (unreadable) return h("p", { class: "tag", role: "alert" }, t(`teacher.list.${unreadable}`));
  const lines = problems.map(({ line, why, text }) =>
    h(
      "li",
      {},
      t("teacher.list.line", { line, why: t(`teacher.list.${why}`) }),
      " ",
      h("q", {}, h("bdi", {}, text)),
    ),
  );
  return [
    lines.length > 0 && h("ul", { class: "problems", "aria-label": t("teacher.list.problems") }, lines),
    numbered_by_order && h("p", { class: "tag" }, t("teacher.list.by_order")),
    h(
      "ul",
      { class: "found people" },
      pupils.map(({ number, name }) => h("li", {}, h("b", {}, number), h("bdi", {}, name))),
    ),
    pupils.length > 0 &&
      button(t("teacher.list.use", { count: pupils.length }), () => use(list), { primary: true }),
  ];
}

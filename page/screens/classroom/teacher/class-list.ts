// Pasting or opening a class list. The server reads it, and the teacher sees what it found before it is used.

import { edition } from "../../../editions/index";
import { h } from "../../../lib/dom";
import { t } from "../../../lib/i18n";
import { onSubmit } from "../../../lib/input";
import { refusalText, toast } from "../../../lib/messages";
import { kindOf } from "../../../lib/opening-files";
import { type ClassList, MAX_UPLOAD_BYTES } from "../../../lib/protocol";
import { openSheet } from "../../../lib/sheets";
import type { Screen } from "../../../lib/store";
import { button, icon } from "../../../lib/widgets";
import { MAX_PUPILS } from "../protocol";
import type { Teacher } from "../session";

/** A message may have 4 KB. */
const PUPILS_PER_MESSAGE = 30;

/** `file` is the latest to be read, and `found` is what it held. */
type State = { file: Blob | null; found: ClassList | null };
type Action = { type: "reading"; file: Blob | null } | { type: "found"; file: Blob; found: ClassList };

export function openClassList(teacher: Teacher) {
  openSheet(
    t("teacher.list"),
    (close): Screen<State, Action> => ({
      start: { file: null, found: null },
      update(state, action) {
        if (action.type === "reading") return [{ file: action.file, found: null }];
        return [
          action.type === "found" && action.file === state.file ? { ...state, found: action.found } : state,
        ];
      },
      view: ({ found }, dispatch) => classListView(teacher, found, dispatch, close),
    }),
  );
}

function classListView(
  teacher: Teacher,
  found: ClassList | null,
  dispatch: (action: Action) => void,
  close: () => void,
) {
  async function read(file: Blob) {
    dispatch({ type: "reading", file });
    if (await kindOf(file)) return toast(t("teacher.list.our_file"));
    if (file.size > MAX_UPLOAD_BYTES) return toast(t("teacher.list.too_large"));
    await edition.request("class_list", file).then(
      (list) => dispatch({ type: "found", file, found: list }),
      (error) => toast(error.message),
    );
  }

  async function use({ pupils }: ClassList) {
    if (new Set([...pupils, ...teacher.view.pupils].map(({ number }) => number)).size > MAX_PUPILS)
      return toast(refusalText({ code: "class_full", params: { most: MAX_PUPILS } }));
    for (let start = 0; start < pupils.length; start += PUPILS_PER_MESSAGE)
      if (
        !(await teacher.ask({ type: "class.list", pupils: pupils.slice(start, start + PUPILS_PER_MESSAGE) }))
      )
        return;
    close();
  }

  const onchange = (_: Event, input: HTMLInputElement) => {
    const file = input.files?.[0];
    // Or choosing the same file again would do nothing.
    input.value = "";
    if (file) read(file);
  };
  /** What was found in the old text must not be used for the new. */
  const oninput = () => dispatch({ type: "reading", file: null });
  const pasted = onSubmit((fields) => read(new Blob([String(fields.get("list"))])));
  return [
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
  ];
}

function preview(list: ClassList, use: (list: ClassList) => void) {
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

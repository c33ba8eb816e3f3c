// The list of pupils with their groups, and the sheet in which one of them is changed.

/** @import { PupilLine } from "../types" */
/** @import { Teacher } from "./index.js" */
import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { onSubmit, tidyName } from "../../../lib/input.js";
import { toast } from "../../../lib/messages.js";
import { confirmThen, sheet } from "../../../lib/sheets.js";
import { button, choice, iconButton, toggle } from "../../../lib/widgets.js";
import { MAX_NAME_LENGTH, MAX_PUPIL_NUMBER, MAX_PUPILS } from "../limits.js";
import { badge, fullName, tableText } from "../people.js";
import { openClassList } from "./class-list.js";

/** @param {Teacher} teacher */
export function openRoster(teacher) {
  const { visit } = teacher;
  sheet(t("teacher.pupils"), () => {
    const { pupils, closed, rushes, activity } = visit.view;
    /** @param {"random" | "speed"} by */
    const regroup = (by) =>
      button(t(`teacher.groups.${by}`), () => visit.ask({ type: "class.regroup", by }), { icon: "again" });
    const rows = pupils.map((pupil) =>
      h(
        "li",
        { key: pupil.id },
        badge(pupil.joined ? pupil : { ...pupil, face: null }),
        groupChoice(teacher, pupil, fullName(pupil), tagsOf(pupil)),
        iconButton("sliders", t("seat.change", { name: fullName(pupil) }), () =>
          openPupilSheet(teacher, pupil.id),
        ),
      ),
    );
    return [
      toggle(
        t("teacher.close"),
        closed,
        (on) => visit.ask({ type: "class.configure", closed: on }),
        t("teacher.close.note"),
      ),
      h(
        "div",
        { class: "row" },
        button(t("teacher.list"), () => openClassList(teacher), { icon: "book" }),
        regroup("random"),
        rushes.length > 0 && regroup("speed"),
      ),
      activity.doing === "round" && h("p", { class: "note" }, t("teacher.groups.next")),
      h("ul", { class: "people roster" }, rows),
    ];
  });
}

/** @param {PupilLine} pupil */
function tagsOf({ joined, present, shares }) {
  const where = !joined ? t("teacher.absent") : !present && t("classroom.need.away");
  return [where, shares && t("teacher.shares")].filter(Boolean).join(" · ");
}

/** The tables that there are, and one more. @param {Teacher} teacher @param {PupilLine} pupil @param {string} label @param {string} [note] */
function groupChoice({ visit: { view, ask } }, pupil, label, note) {
  const highest = Math.max(Math.ceil(view.pupils.length / 4), ...view.pupils.map(({ group }) => group + 1));
  const options = Array.from({ length: Math.min(highest, MAX_PUPILS) + 1 }, (_, n) => {
    return /** @type {[number, string]} */ ([n, n ? tableText(n) : t("teacher.groups.none")]);
  });
  return choice(
    label,
    options,
    pupil.group,
    (group) => ask({ type: "class.move", pupil: pupil.id, group }),
    note,
  );
}

/** @param {Teacher} teacher @param {number} id */
export function openPupilSheet(teacher, id) {
  const { visit } = teacher;
  const find = () => visit.view.pupils.find((each) => each.id === id);
  const opened = find();
  if (!opened) return;
  sheet(fullName(opened), (close) => {
    const pupil = find();
    if (!pupil) return void queueMicrotask(close);
    /** @param {import("../types").Command} command */
    const act = (command) => visit.ask(command).then((done) => done && close());
    const save = onSubmit((fields) => {
      const number = Number(String(fields.get("number")).normalize("NFKC"));
      const name = tidyName(String(fields.get("name")));
      if (Number.isInteger(number) && number >= 1 && number <= MAX_PUPIL_NUMBER)
        act({ type: "class.edit", pupil: id, number, name });
      else toast(t("teacher.list.bad_number"));
    });
    const removal = t("teacher.remove", { name: fullName(pupil) });
    const remove = () =>
      confirmThen(t("teacher.remove.sure"), removal, () => act({ type: "class.remove", pupil: id }));
    const retake = () =>
      confirmThen(t("teacher.retake.sure"), t("teacher.retake"), () =>
        act({ type: "class.retake", pupil: id }),
      );
    const number = {
      name: "number",
      defaultValue: pupil.number,
      inputmode: "numeric",
      required: true,
      autocomplete: "off",
    };
    const name = { name: "name", defaultValue: pupil.name, maxlength: MAX_NAME_LENGTH, autocomplete: "off" };
    return [
      pupil.hand &&
        button(t("teacher.lower_hand"), () => act({ type: "class.helped", pupil: id }), { primary: true }),
      h(
        "form",
        { class: "edit-pupil", ...save },
        h("label", {}, t("report.number"), h("input", number)),
        h("label", {}, t("report.name"), h("input", name)),
        h("button", { class: "button" }, t("identity.save")),
      ),
      groupChoice(
        teacher,
        pupil,
        t("teacher.groups"),
        visit.view.activity.doing === "round" ? t("teacher.groups.next") : tagsOf(pupil),
      ),
      visit.view.activity.doing === "rush" && button(t("teacher.retake"), retake, { icon: "again" }),
      pupil.joined && [
        button(t("teacher.free"), () => act({ type: "class.free", pupil: id })),
        h("p", { class: "note" }, t("teacher.free.note")),
      ],
      button(removal, remove),
    ];
  });
}

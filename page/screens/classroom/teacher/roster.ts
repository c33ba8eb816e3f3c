// The list of pupils with their groups, and the sheet in which one of them is changed.

import { h } from "../../../lib/dom";
import { t } from "../../../lib/i18n";
import { onSubmit, tidyName } from "../../../lib/input";
import { toast } from "../../../lib/messages";
import { confirmThen, openSheet, sheet } from "../../../lib/sheets";
import { still } from "../../../lib/store";
import { button, choice, iconButton, toggle } from "../../../lib/widgets";
import type { Command, PupilLine } from "../protocol";
import { MAX_NAME_LENGTH, MAX_PUPIL_NUMBER, MAX_PUPILS } from "../protocol";
import { badge, fullName, tableText } from "../pupils";
import type { Teacher } from "../session";
import { openClassList } from "./class-list";

export function openRoster(teacher: Teacher) {
  sheet(t("teacher.pupils"), () => {
    const { pupils, closed, rushes, activity } = teacher.view;
    const regroup = (by: "random" | "speed") =>
      button(t(`teacher.groups.${by}`), () => teacher.ask({ type: "class.regroup", by }), { icon: "again" });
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
        (on) => teacher.ask({ type: "class.configure", closed: on }),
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

function tagsOf({ joined, present, shares }: PupilLine) {
  const where = !joined ? t("teacher.absent") : !present && t("classroom.need.away");
  return [where, shares && t("teacher.shares")].filter(Boolean).join(" · ");
}

/** The tables that there are, and one more. */
function groupChoice({ view, ask }: Teacher, pupil: PupilLine, label: string, note?: string) {
  const highest = Math.max(Math.ceil(view.pupils.length / 4), ...view.pupils.map(({ group }) => group + 1));
  const options = Array.from({ length: Math.min(highest, MAX_PUPILS) + 1 }, (_, n) => {
    return [n, n ? tableText(n) : t("teacher.groups.none")] as [number, string];
  });
  return choice(
    label,
    options,
    pupil.group,
    (group) => ask({ type: "class.move", pupil: pupil.id, group }),
    note,
  );
}

export function openPupilSheet(teacher: Teacher, id: number) {
  const find = () => teacher.view.pupils.find((each) => each.id === id);
  const opened = find();
  if (!opened) return;
  openSheet(fullName(opened), (close) => ({
    ...still(() => pupilForm(teacher, find() ?? opened, close)),
    open: (_, closed) => teacher.watch(() => find() || close(), closed),
  }));
}

function pupilForm(teacher: Teacher, pupil: PupilLine, close: () => void) {
  const { id } = pupil;
  const act = (command: Command) => teacher.ask(command).then((done) => done && close());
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
      teacher.view.activity.doing === "round" ? t("teacher.groups.next") : tagsOf(pupil),
    ),
    teacher.view.activity.doing === "rush" && button(t("teacher.retake"), retake, { icon: "again" }),
    pupil.joined && [
      button(t("teacher.free"), () => act({ type: "class.free", pupil: id })),
      h("p", { class: "note" }, t("teacher.free.note")),
    ],
    button(removal, remove),
  ];
}

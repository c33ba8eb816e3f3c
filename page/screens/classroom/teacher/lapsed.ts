// The question when a lesson was never ended. The date cannot answer it, since the computer's clock may be wrong.

import { h } from "../../../lib/dom";
import { t } from "../../../lib/i18n";
import { bareNotice } from "../../../lib/notice";
import { button } from "../../../lib/widgets";
import type { Teacher } from "../session";
import { offerReport } from "./report";

export function lapsedView(teacher: Teacher) {
  const answer = (type: "class.dismiss" | "class.carry_on") => () =>
    teacher.ask({ type, activity: teacher.view.activity.number });
  return bareNotice(t("teacher.lapsed"), [
    h("p", {}, t("teacher.lapsed.note")),
    !teacher.screen && [
      button(t("teacher.lapsed.new"), answer("class.dismiss"), { icon: "play", primary: true }),
      button(t("teacher.lapsed.carry_on"), answer("class.carry_on"), { icon: "again" }),
      button(t("teacher.report"), () => offerReport(teacher), { icon: "chart" }),
    ],
  ]);
}

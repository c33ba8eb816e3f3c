// Home's ways back: to a class, to last time's company, and to the people that this device knows.

import { gameNamed } from "../../games/index";
import { h } from "../../lib/dom";
import { labelOf } from "../../lib/history";
import { list, t } from "../../lib/i18n";
import { linkTo, tableQuery } from "../../lib/navigation";
import { pref } from "../../lib/prefs";
import { forgetPerson, knownPeople, lastTime } from "../../lib/remembered";
import { confirmThen } from "../../lib/sheets";
import { art, icon, iconButton, titled } from "../../lib/widgets";
import { newTable, WAYS } from "../new-table";

export function todaysClass() {
  const { code = "", until = 0 } = pref("inClass");
  return (
    until > Date.now() &&
    h("a", { class: "way resume", ...linkTo(tableQuery(code, false)) }, icon("tv"), t("home.class.resume"))
  );
}

export function sameAsLastTime() {
  const last = lastTime();
  if (!last || !gameNamed(last.game) || !WAYS.includes(last.way)) return null;
  const company = [...last.people, ...last.guests];
  return h(
    "button",
    {
      class: "way last-time",
      onclick: () => newTable({ game: last.game }, { way: last.way, lastTime: last }),
    },
    h(
      "span",
      { class: "company" },
      company.map(({ face }) => art(face)),
    ),
    titled(t("home.last_time"), t(`${last.game}.name`)),
    h("span", { class: "unseen" }, list(company.map(labelOf))),
  );
}

export function peopleList() {
  const rows = knownPeople().map((person) => {
    const name = labelOf(person);
    const label = t("home.people.forget", { name });
    const forget = () => forgetPerson(person);
    const ask = () => confirmThen(t("home.people.forget.sure", { name }), label, forget);
    return h(
      "li",
      {},
      art(`face ${person.face}`),
      h("span", {}, h("b", {}, name), person.young && h("small", {}, t("home.child"))),
      iconButton("close", label, person.runs.length ? ask : forget),
    );
  });
  return (
    rows.length > 0 &&
    h(
      "section",
      { class: "stack" },
      h("h3", {}, t("home.people")),
      h("ul", { class: "people" }, rows),
      h("p", { class: "note" }, t("home.people.note")),
    )
  );
}

// Home's ways back: to a class, to last time's company, and to the people that this device knows.

import { gameNamed } from "../../games/index";
import { h } from "../../lib/dom";
import { list, t } from "../../lib/i18n";
import { linkTo, tableQuery } from "../../lib/navigation";
import { nameOf } from "../../lib/people";
import { pref } from "../../lib/prefs";
import { eraseProgress, learners } from "../../lib/progress";
import { forgetPerson, knownPeople, lastTime, samePerson } from "../../lib/remembered";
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
    h("span", { class: "unseen" }, list(company.map(nameOf))),
  );
}

export function peopleList() {
  const [known, practised] = [knownPeople(), learners()];
  const onlyPractised = practised.filter((each) => !known.some((person) => samePerson(person, each)));
  const rows = [...known, ...onlyPractised].map((person) => {
    const label = t("home.people.forget", { name: nameOf(person) });
    const forget = () => {
      forgetPerson(person);
      eraseProgress(person);
    };
    const ask = () => confirmThen(t("home.people.forget.sure", { name: nameOf(person) }), label, forget);
    return h(
      "li",
      {},
      art(`face ${person.face}`),
      h(
        "span",
        {},
        h("b", {}, nameOf(person)),
        "young" in person && person.young && h("small", {}, t("seat.young")),
      ),
      iconButton("close", label, practised.some((each) => samePerson(each, person)) ? ask : forget),
    );
  });
  return (
    rows.length > 0 &&
    h("section", { class: "stack" }, h("h3", {}, t("home.people")), h("ul", { class: "people" }, rows))
  );
}

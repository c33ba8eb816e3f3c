// Home's ways back: to a table, to last time's company, and to the people that this device knows.

import { COVERS } from "../../games/index.js";
import { h } from "../../lib/dom.js";
import { list, t } from "../../lib/i18n.js";
import { linkTo, tableQuery } from "../../lib/navigation.js";
import { nameOf } from "../../lib/people.js";
import { pref } from "../../lib/prefs.js";
import { eraseProgress, learners } from "../../lib/progress.js";
import { forgetPerson, knownPeople, lastTime, samePerson } from "../../lib/remembered.js";
import { confirmThen } from "../../lib/sheets.js";
import { art, icon, iconButton, titled } from "../../lib/widgets.js";
import { pocket } from "../../net/edition.js";
import { newTable } from "../errands.js";

export function recentTables() {
  return pref("tables").map(({ code, game, screen }) =>
    h(
      "a",
      { class: "way resume", ...linkTo(tableQuery(code, screen)) },
      art(`emblem game-${game}`),
      t("home.resume", { code }),
      h("span", { class: "unseen" }, t(`${game}.name`)),
    ),
  );
}

export function todaysClass() {
  const { code = "", until = 0 } = pref("inClass");
  return (
    until > Date.now() &&
    h("a", { class: "way resume", ...linkTo(tableQuery(code, false)) }, icon("tv"), t("home.class.resume"))
  );
}

export function sameAsLastTime() {
  const last = lastTime();
  if (!last || !Object.hasOwn(COVERS, last.game) || (pocket && last.way !== "shared")) return null;
  const company = [...last.people, ...last.guests];
  return h(
    "button",
    { class: "way last-time", onclick: () => newTable(last.game, last.way, last) },
    h(
      "span",
      { class: "company" },
      company.map(({ face }) => art(face)),
    ),
    titled(t("home.last_time"), t(`${last.game}.name`)),
    h("span", { class: "unseen" }, list(company.map(nameOf))),
  );
}

/** @param {() => void} redraw */
export function peopleList(redraw) {
  const [known, practised] = [knownPeople(), learners()];
  const onlyPractised = practised.filter((each) => !known.some((person) => samePerson(person, each)));
  const rows = [...known, ...onlyPractised].map((person) => {
    const label = t("home.people.forget", { name: nameOf(person) });
    const forget = () => {
      forgetPerson(person);
      eraseProgress(person);
      redraw();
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

// Choosing who is practising. The device then offers their name and face at a table too.

import { h } from "../../lib/dom";
import { t } from "../../lib/i18n";
import { toast } from "../../lib/messages";
import { nameOf, portraitOf } from "../../lib/people";
import { setPref } from "../../lib/prefs";
import { learners, moveProgress } from "../../lib/progress";
import { FACES } from "../../lib/protocol";
import type { Identity } from "../../lib/remembered";
import { identityOf, knownPeople, samePerson } from "../../lib/remembered";
import { sheet } from "../../lib/sheets";
import { button } from "../../lib/widgets";
import { identityForm, usualIdentity, whoPractises } from "../../table/identity";

export function openWho() {
  const me = whoPractises();
  const people = [
    me,
    identityOf(usualIdentity([])),
    ...learners(),
    ...knownPeople().filter(({ here }) => here),
  ].filter((person, index, all) => all.findIndex((each) => samePerson(each, person)) === index);
  const dialog = sheet(t("practice.who"), () => [
    h(
      "div",
      { class: "chips" },
      people.map((person) =>
        h(
          "button",
          { class: "chip", "aria-pressed": person === me, onclick: () => become(person) },
          portraitOf(person),
          h("span", { class: "name" }, nameOf(person)),
        ),
      ),
    ),
    button(t("practice.who.new"), newcomer, { icon: "plus" }),
    button(t("practice.who.rename", { name: nameOf(me) }), rename, { icon: "smile" }),
  ]);

  function become({ name, face }: Identity) {
    setPref("learner", { name, face });
    setPref("name", name);
    setPref("face", face);
    dialog.close();
  }

  function ask(title: string, start: Identity, accept: (chosen: Identity) => boolean) {
    sheet(title, (close) =>
      identityForm(start, [], { label: t("identity.save"), pointed: false }, (chosen) => {
        if (!accept(chosen)) return;
        close();
        become(chosen);
      }),
    );
  }

  function newcomer() {
    const face = FACES.find((each) => !people.some((person) => person.face === each)) ?? FACES[0];
    ask(t("practice.who.new"), { name: "", face }, () => true);
  }

  function rename() {
    ask(t("practice.who.rename", { name: nameOf(me) }), me, (chosen) => {
      // Two people's progress could not be told apart again.
      const taken = !samePerson(chosen, me) && learners().some((each) => samePerson(each, chosen));
      if (taken) toast(t("practice.who.taken"));
      else moveProgress(me, chosen);
      return !taken;
    });
  }
}

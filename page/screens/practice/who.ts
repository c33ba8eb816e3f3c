// Choosing who is practising. The device then offers their name and face at a table too.

import { h } from "../../lib/dom";
import { labelOf, lookAlike, type Someone } from "../../lib/history";
import { t } from "../../lib/i18n";
import { toast } from "../../lib/messages";
import { FACES } from "../../lib/protocol";
import {
  chooseColour,
  chooseLearner,
  joinTwo,
  knownPeople,
  renamePerson,
  someoneNew,
} from "../../lib/remembered";
import { confirmThen, sheet } from "../../lib/sheets";
import { button } from "../../lib/widgets";
import {
  type Chosen,
  colourFor,
  identityForm,
  personChip,
  usualPlayer,
  whoPractises,
} from "../../table/identity";

export function openWho() {
  const me = whoPractises();
  const isSame = (one: Someone, other: Someone) => one.id === other.id && lookAlike(one, other);
  const people = [me, usualPlayer(), ...knownPeople().filter(({ here }) => here)].filter(
    (person, index, all) => all.findIndex((each) => isSame(each, person)) === index,
  );
  const dialog = sheet(t("practice.who"), () => [
    h(
      "div",
      { class: "chips" },
      people.map((person) => personChip(person, () => become(person), { "aria-pressed": person === me })),
    ),
    button(t("practice.who.new"), newcomer, { icon: "plus" }),
    button(t("practice.who.rename", { name: labelOf(me) }), rename, { icon: "smile" }),
    people.filter((each) => each !== me && lookAlike(each, me)).map(joinButton),
  ]);

  function become(person: Someone) {
    chooseLearner(person);
    dialog.close();
  }

  function ask(title: string, start: Someone, accept: (chosen: Chosen) => void) {
    sheet(title, (close) =>
      identityForm(
        { ...start, colour: colourFor(start) },
        [],
        { label: t("identity.save"), pointed: false },
        (chosen) => {
          // A double tap would make two people.
          if (!dialog.open) return;
          accept(chosen);
          close();
          dialog.close();
          const now = whoPractises();
          chooseColour(now, chosen.colour);
          if (now.ordinal !== 1 && !isSame(now, me))
            toast(t("practice.who.numbered", { name: labelOf(now) }));
        },
      ),
    );
  }

  function newcomer() {
    const face = FACES.find((each) => !people.some((person) => person.face === each)) ?? FACES[0];
    ask(t("practice.who.new"), { name: "", face }, (chosen) => chooseLearner(someoneNew(chosen)));
  }

  function rename() {
    ask(t("practice.who.rename", { name: labelOf(me) }), me, (chosen) => renamePerson(me, chosen));
  }

  /** For a child who has practised on two devices, and so came in a file as someone else. */
  function joinButton(other: Someone) {
    const names = { name: labelOf(me), other: labelOf(other) };
    const join = () => {
      joinTwo(me, other);
      dialog.close();
    };
    const sure = () => confirmThen(t("practice.who.join.sure", names), t("practice.who.join.yes"), join);
    return button(t("practice.who.join", names), sure);
  }
}

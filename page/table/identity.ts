// Choosing a face and a name. The face alone will do, for a child who cannot write.

import { classes, h } from "../lib/dom";
import { t } from "../lib/i18n";
import { onSubmit, tidyName } from "../lib/input";
import { nameOf, portraitOf } from "../lib/people";
import { pref } from "../lib/prefs";
import type { SeatView } from "../lib/protocol";
import { FACES, MAX_NAME_LENGTH } from "../lib/protocol";
import type { Identity } from "../lib/remembered";
import { identityOf, isIdentity, knownPeople, samePerson } from "../lib/remembered";
import { art, icon } from "../lib/widgets";

/** This browser's usual face and name, if the face is free. */
export function usualIdentity(others: SeatView[]): Identity {
  const free = FACES.filter((face) => !others.some((seat) => seat.face === face));
  return { name: pref("name"), face: free.find((face) => face === pref("face")) ?? free[0] };
}

/** They stay the same when someone else sits down at a table, or their stars would seem to be gone. */
export function whoPractises() {
  const learner = pref("learner") as Identity;
  return identityOf(isIdentity(learner) ? learner : usualIdentity([]));
}

/** One tap seats someone who has played on this device before. */
export function knownPeopleButtons(seated: SeatView[], sit: (chosen: Identity) => void) {
  const buttons = knownPeople()
    .filter((person) => person.here && !seated.some((seat) => samePerson(seat, person)))
    .map((person) =>
      h(
        "button",
        { class: "chip", key: `${person.face} ${person.name}`, onclick: () => sit(person) },
        portraitOf(person),
        h("span", { class: "name" }, nameOf(person)),
      ),
    );
  return (
    buttons.length > 0 && h("fieldset", { class: "chips" }, h("legend", {}, t("identity.known")), buttons)
  );
}

/** @param others Their faces cannot be chosen. */
export function identityForm(
  start: Identity,
  others: SeatView[],
  { label, pointed }: { label: string; pointed: boolean },
  submit: (chosen: Identity) => void,
) {
  const faces = FACES.map((face) => {
    const disabled = face !== start.face && others.some((seat) => seat.face === face);
    // Set as defaults, so that redrawing the form leaves the player's choice alone.
    const radio = { defaultValue: face, defaultChecked: face === start.face, disabled };
    const input = h("input", { type: "radio", name: "face", class: "unseen", ...radio });
    return h(
      "label",
      { class: classes("", { usual: face === start.face }) },
      input,
      art(face, t(`face.${face}`)),
    );
  });
  const done = onSubmit((fields) =>
    submit({
      name: tidyName(String(fields.get("name"))),
      face: FACES.find((face) => face === fields.get("face")) ?? start.face,
    }),
  );
  const name = {
    name: "name",
    defaultValue: start.name,
    maxlength: MAX_NAME_LENGTH,
    autocomplete: "nickname",
  };
  return h(
    "form",
    { class: "identity stack", ...done },
    h("fieldset", { class: "faces" }, h("legend", {}, t("identity.face")), faces),
    h("label", {}, t("identity.name"), h("input", name)),
    h("button", { class: classes("button primary big", { pointed }) }, icon("check"), label),
  );
}

// Choosing a face and a name. The face alone will do, for a child who cannot write.

/** @import { Identity } from "../lib/remembered.js" */
/** @import { SeatView } from "../net/protocol" */
import { classes, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { onSubmit, tidyName } from "../lib/input.js";
import { FACES, nameOf, portraitOf } from "../lib/people.js";
import { pref } from "../lib/prefs.js";
import { identityOf, isIdentity, knownPeople, samePerson } from "../lib/remembered.js";
import { art, icon } from "../lib/widgets.js";

const MAX_NAME_LENGTH = 24;

/** This browser's usual face and name, if the face is free. @param {SeatView[]} others @returns {Identity} */
export function usualIdentity(others) {
  const free = FACES.filter((face) => !others.some((seat) => seat.face === face));
  return { name: pref("name"), face: free.find((face) => face === pref("face")) ?? free[0] };
}

/** They stay the same when someone else sits down at a table, or their stars would seem to be gone. */
export function whoPractises() {
  const learner = /** @type {Identity} */ (pref("learner"));
  return identityOf(isIdentity(learner) ? learner : usualIdentity([]));
}

/** One tap seats someone who has played on this device before. @param {SeatView[]} seated @param {(chosen: Identity) => void} sit */
export function knownPeopleButtons(seated, sit) {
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

/**
 * @param {Identity} start @param {SeatView[]} others Their faces cannot be chosen.
 * @param {{ label: string, pointed: boolean }} action @param {(chosen: Identity) => void} submit
 */
export function identityForm(start, others, { label, pointed }, submit) {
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

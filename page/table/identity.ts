// Choosing a face and a name. The face alone will do, for a child who cannot write.

import { classes, h } from "../lib/dom";
import { findPerson, type Identity, identityOf, labelOf, type Someone } from "../lib/history";
import { loadHistory } from "../lib/history-storage";
import { t } from "../lib/i18n";
import { onSubmit, tidyName } from "../lib/input";
import { portraitOf } from "../lib/people";
import { pref } from "../lib/prefs";
import type { SeatView } from "../lib/protocol";
import { FACES, MAX_NAME_LENGTH } from "../lib/protocol";
import { personAt } from "../lib/recent-tables";
import { knownPeople, knownPerson } from "../lib/remembered";
import { art, icon } from "../lib/widgets";

/** Whoever last sat down first on this device, or was chosen to practise. */
export function usualPlayer(): Someone {
  const { people, usual } = loadHistory();
  const offered = identityOf({
    name: pref("name"),
    face: FACES.find((face) => face === pref("face")) ?? FACES[0],
  });
  return findPerson(people, { ...offered, id: usual ?? "" }) ?? offered;
}

/** They stay the same when someone else sits down at a table, or their stars would seem to be gone. */
export function whoPractises(): Someone {
  const { people, learner } = loadHistory();
  return people.find(({ id }) => id === learner) ?? usualPlayer();
}

/** What the form for sitting down starts with. */
export function offeredIdentity(seated: SeatView[]): Someone {
  const free = FACES.filter((face) => !seated.some((seat) => seat.face === face));
  const usual = seated.some((seat) => seat.mine) ? null : usualPlayer();
  if (usual && free.some((face) => face === usual.face)) return usual;
  // With no name, they would be taken for whoever is known by that face alone.
  const face = free.find((each) => !knownPerson({ name: "", face: each })?.here) ?? free[0];
  return { id: usual?.id, name: usual?.name ?? "", face };
}

export function personChip(person: Someone, onclick: () => void, props: object = {}) {
  return h(
    "button",
    { class: "chip", key: person.id, onclick, ...props },
    portraitOf(person),
    h("span", { class: "name" }, labelOf(person)),
  );
}

/** One tap seats someone who has played on this device before. */
export function knownPeopleButtons(code: string, seats: SeatView[], sit: (chosen: Someone) => void) {
  const people = knownPeople();
  const seated = seats.map((seat) => personAt(code, seat, people));
  const buttons = people
    .filter((person) => person.here && !seated.includes(person))
    .map((person) => personChip(person, () => sit(person)));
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

// Choosing a face, a colour and a name. The face alone will do, for a child who cannot write.

import { type Child, classes, h } from "../lib/dom";
import { findPerson, type Identity, identityOf, labelOf, type Someone } from "../lib/history";
import { loadHistory } from "../lib/history-storage";
import { t } from "../lib/i18n";
import { onSubmit, tidyName } from "../lib/input";
import { type Colour, nameOf, portraitOf } from "../lib/people";
import { childChosen, pref } from "../lib/prefs";
import type { SeatView } from "../lib/protocol";
import { COLOURS, FACES, MAX_NAME_LENGTH } from "../lib/protocol";
import { personAt } from "../lib/recent-tables";
import { knownPeople, knownPerson } from "../lib/remembered";
import { art, icon } from "../lib/widgets";

export type Chosen = Identity & { colour: Colour };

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

/** Who sits down when Play is tapped for one. */
export function lonePlayer(child: boolean) {
  return child ? whoPractises() : usualPlayer();
}

/** Whether they would sit down as a child: by the switch, or because the family has marked them. */
export function playsAsAChild(person: Someone, game: string) {
  return childChosen(game) || Boolean(knownPerson(person)?.young);
}

/** A bot gives up its colour to anyone who wants it. */
function isTaken(colour: Colour, seated: SeatView[]) {
  return seated.some((seat) => seat.colour === colour && (seat.bot === null || seat.stand_in));
}

/** Their usual colour, or else the first that is free. */
export function colourFor(someone: Someone | null, seated: SeatView[] = []) {
  const unused = COLOURS.filter((each) => !seated.some((seat) => seat.colour === each));
  return (
    [someone?.colour, ...unused, ...COLOURS].find((each) => each && !isTaken(each, seated)) ?? COLOURS[0]
  );
}

/** What the form for sitting down starts with. */
export function offeredIdentity(seated: SeatView[]): Someone & Chosen {
  const free = FACES.filter((face) => !seated.some((seat) => seat.face === face));
  const usual = seated.some((seat) => seat.mine) ? null : usualPlayer();
  const colour = colourFor(usual, seated);
  if (usual && free.some((face) => face === usual.face)) return { ...usual, colour };
  // With no name, they would be taken for whoever is known by that face alone.
  const face = free.find((each) => !knownPerson({ name: "", face: each })?.here) ?? free[0];
  return { id: usual?.id, name: usual?.name ?? "", face, colour };
}

function faceChip(who: Identity, label: string, props: object) {
  return h("button", { class: "chip", ...props }, portraitOf(who), h("span", { class: "name" }, label));
}

export function personChip(person: Someone, onclick: () => void, props: object = {}) {
  return faceChip(person, labelOf(person), { key: person.id, onclick, ...props });
}

export function seatChip(seat: SeatView, chosen: boolean, onclick: () => unknown) {
  return faceChip(seat, nameOf(seat), { "aria-pressed": chosen, onclick });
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

/** It shows its tick inside a label or a button that is chosen. */
function swatch(colour: Colour) {
  const name = t(`colour.${colour}`);
  return h(
    "span",
    { class: `swatch colour-${colour}`, role: "img", "aria-label": name, title: name },
    icon("check"),
  );
}

/** One tap chooses. */
export function colourButtons(chosen: Colour, choose: (colour: Colour) => unknown) {
  const buttons = COLOURS.map((colour) =>
    h("button", { "aria-pressed": colour === chosen, onclick: () => choose(colour) }, swatch(colour)),
  );
  return h("div", { class: "swatches", role: "group", "aria-label": t("identity.colour") }, buttons);
}

/** @param picture What is seen of it. */
function radio(name: string, value: string, usual: boolean, taken: boolean, picture: Child) {
  // Set as defaults, so that redrawing the form leaves the player's choice alone.
  const state = { defaultValue: value, defaultChecked: usual, disabled: taken && !usual };
  const input = h("input", { type: "radio", name, class: "unseen", ...state });
  return h("label", { class: classes("", { usual }) }, input, picture);
}

/** @param others Their faces and colours cannot be chosen. */
export function identityForm(
  start: Chosen,
  others: SeatView[],
  { label, pointed }: { label: string; pointed: boolean },
  submit: (chosen: Chosen) => void,
) {
  const faces = FACES.map((face) => {
    const taken = others.some((seat) => seat.face === face);
    return radio("face", face, face === start.face, taken, art(face, t(`face.${face}`)));
  });
  const colours = COLOURS.map((colour) =>
    radio("colour", colour, colour === start.colour, isTaken(colour, others), swatch(colour)),
  );
  const done = onSubmit((fields) =>
    submit({
      name: tidyName(String(fields.get("name"))),
      face: FACES.find((face) => face === fields.get("face")) ?? start.face,
      colour: COLOURS.find((colour) => colour === fields.get("colour")) ?? start.colour,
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
    h("fieldset", { class: "swatches", "aria-label": t("identity.colour") }, colours),
    h("label", {}, t("identity.name"), h("input", name)),
    h("button", { class: classes("button primary big", { pointed }) }, icon("check"), label),
  );
}

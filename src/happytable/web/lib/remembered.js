// This device's latest tables, the people who have played on it or at them, and how the last was set.

/** @import { LobbyView, SeatView } from "../net/protocol" */
/** @import { Way } from "../screens/errands.js" */
import { FACES, faceNamed, LEVELS } from "./people.js";
import { pref, setPref } from "./prefs.js";
import { equal } from "./values.js";

const MAX_TABLES = 2;
const MAX_PEOPLE = 12;

/**
 * @typedef {Pick<SeatView, "name" | "face">} Identity With an empty name, the player is called after the face.
 * @typedef {Identity & { here: boolean, young: boolean, settings: Record<string, object> }} Person
 * They are `here` if they have played on this device. Their handicaps, in `settings`, are by game.
 * @typedef {{ game: string, way: Way, preset: string | null, settings: object, wins: number, people: Identity[], guests: Identity[], bots: Array<SeatView["bot"]> }} LastTime
 */

/** For Home's way back. @param {string} code @param {{ game: string, screen: boolean, lastSeen: string | null } | null} table */
export function rememberTable(code, table) {
  const others = pref("tables").filter((each) => each.code !== code);
  const tables = [...(table ? [{ ...knownTable(code), code, ...table }] : []), ...others].slice(
    0,
    MAX_TABLES,
  );
  if (!equal(tables, pref("tables"))) setPref("tables", tables);
}

/** @param {string} code */
export function knownTable(code) {
  return pref("tables").find((each) => each.code === code);
}

/** @param {string} code @param {{ again: boolean, restored: string[] }} handicaps */
export function rememberRestoring(code, handicaps) {
  const tables = pref("tables").map((each) => (each.code === code ? { ...each, ...handicaps } : each));
  if (!equal(tables, pref("tables"))) setPref("tables", tables);
}

/** @param {Identity} seat @returns {Identity} */
export function identityOf({ name, face }) {
  return { name: faceNamed(name) === face ? "" : name, face };
}

/** Storage may have come from a backup, and so hold anything. @param {any} value */
export function isIdentity(value) {
  return typeof value?.name === "string" && FACES.includes(value.face);
}

/** The latest first. @returns {Person[]} */
export function knownPeople() {
  return pref("people").filter(isIdentity);
}

/** @param {Identity} one @param {Identity} other */
export function samePerson(one, other) {
  return equal(identityOf(one), identityOf(other));
}

/** @returns {LastTime | null} */
export function lastTime() {
  const last = /** @type {LastTime} */ (pref("lastTime"));
  const whole =
    [last.people, last.guests].every((people) => Array.isArray(people) && people.every(isIdentity)) &&
    Array.isArray(last.bots) &&
    last.bots.every((level) => level === null || LEVELS.some((each) => each === level));
  return whole ? last : null;
}

/** @param {Identity} person */
export function forgetPerson(person) {
  const last = lastTime();
  if (last && [...last.people, ...last.guests].some((each) => samePerson(each, person)))
    setPref("lastTime", {});
  if (samePerson(person, /** @type {Identity} */ ({ name: pref("name"), face: pref("face") })))
    setPref("name", "");
  if (samePerson(person, /** @type {Identity} */ (pref("learner")))) setPref("learner", {});
  setPref(
    "people",
    knownPeople().filter((each) => !samePerson(each, person)),
  );
}

/** The host's device remembers its guests too, since only the host can set a handicap. @param {LobbyView} lobby */
export function rememberPeople({ game, seats, owner, preset }) {
  const known = knownPeople();
  // These presets mark whoever plays alone. The next to pick up the device may be a parent with the same face.
  const byPreset =
    (preset === "child" || preset === "grandparents") &&
    seats.filter(({ face }) => face !== "bot").length === 1;
  const seated = seats
    .filter((seat) => seat.face !== "bot" && (seat.mine || owner))
    .map((seat) => {
      const was = known.find((each) => samePerson(each, seat));
      const handicaps =
        owner && !byPreset
          ? { young: seat.young, settings: { ...was?.settings, [game]: seat.settings } }
          : { young: Boolean(was?.young), settings: was?.settings ?? {} };
      return { ...identityOf(seat), here: seat.mine || Boolean(was?.here), ...handicaps };
    });
  const others = known.filter((each) => !seated.some((person) => samePerson(each, person)));
  const people = [...seated, ...others].slice(0, MAX_PEOPLE);
  if (!equal(people, known)) setPref("people", people);
}

/** For the host's device. @param {LobbyView} lobby @param {boolean} screen */
export function rememberLastTime({ game, seats, settings, preset, evening }, screen) {
  const humans = seats.filter((seat) => seat.face !== "bot");
  const [people, guests] = [true, false].map((mine) =>
    humans.filter((seat) => seat.mine === mine).map(identityOf),
  );
  // A game alone against bots is one tap anyway, and must not make the device forget the family.
  if (humans.length < 2) return;
  const way = screen ? "screen" : guests.length ? "phones" : "shared";
  const bots = seats
    .filter((seat) => seat.face === "bot")
    .map((seat) => (seat.usual_level ? null : seat.bot));
  // Who starts is a seat's id, which means nothing at another table.
  const last = {
    game,
    way,
    preset,
    settings: { .../** @type {object} */ (settings), first: null },
    wins: evening.target,
    people,
    guests,
    bots,
  };
  if (!equal(last, pref("lastTime"))) setPref("lastTime", last);
}

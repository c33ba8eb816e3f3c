// This device's latest tables, the people who have played on it or at them, and how the last was set.

import { faceNamed, gentlePreset, LEVELS } from "./people";
import { pref, setPref } from "./prefs";
import type { LobbyView, SeatView } from "./protocol";
import { FACES } from "./protocol";
import { equal } from "./values";

const MAX_TABLES = 2;
const MAX_PEOPLE = 12;

/** With an empty name, the player is called after the face. */
export type Identity = Pick<SeatView, "name" | "face">;

/** They are `here` if they have played on this device. Their handicaps, in `settings`, are by game. */
export type Person = Identity & { here: boolean; young: boolean; settings: Record<string, object> };

export type Way = "solo" | "phones" | "shared" | "screen";

export type LastTime = {
  game: string;
  way: Way;
  preset: string | null;
  settings: object;
  wins: number;
  people: Identity[];
  guests: Identity[];
  bots: Array<SeatView["bot"]>;
};

/** For Home's way back. */
export function rememberTable(
  code: string,
  table: { game: string; screen: boolean; lastSeen: string | null } | null,
) {
  const others = pref("tables").filter((each) => each.code !== code);
  const tables = [...(table ? [{ ...knownTable(code), code, ...table }] : []), ...others].slice(
    0,
    MAX_TABLES,
  );
  if (!equal(tables, pref("tables"))) setPref("tables", tables);
}

export function knownTable(code: string) {
  return pref("tables").find((each) => each.code === code);
}

export function rememberRestoring(code: string, handicaps: { again: boolean; restored: string[] }) {
  const tables = pref("tables").map((each) => (each.code === code ? { ...each, ...handicaps } : each));
  if (!equal(tables, pref("tables"))) setPref("tables", tables);
}

export function identityOf({ name, face }: Identity): Identity {
  return { name: faceNamed(name) === face ? "" : name, face };
}

/** Storage may have come from a backup, and so hold anything. */
export function isIdentity(value: any) {
  return typeof value?.name === "string" && FACES.includes(value.face);
}

/** The latest first. */
export function knownPeople(): Person[] {
  return pref("people").filter(isIdentity);
}

export function samePerson(one: Identity, other: Identity) {
  return equal(identityOf(one), identityOf(other));
}

export function lastTime(): LastTime | null {
  const last = pref("lastTime") as LastTime;
  const whole =
    [last.people, last.guests].every((people) => Array.isArray(people) && people.every(isIdentity)) &&
    Array.isArray(last.bots) &&
    last.bots.every((level) => level === null || LEVELS.some((each) => each === level));
  return whole ? last : null;
}

export function forgetPerson(person: Identity) {
  const last = lastTime();
  if (last && [...last.people, ...last.guests].some((each) => samePerson(each, person)))
    setPref("lastTime", {});
  if (samePerson(person, { name: pref("name"), face: pref("face") } as Identity)) setPref("name", "");
  if (samePerson(person, pref("learner") as Identity)) setPref("learner", {});
  setPref(
    "people",
    knownPeople().filter((each) => !samePerson(each, person)),
  );
}

/** The host's device remembers its guests too, since only the host can set a handicap. */
export function rememberPeople({ game, seats, host, preset }: LobbyView) {
  const known = knownPeople();
  // These presets mark whoever plays alone. The next to pick up the device may be a parent with the same face.
  const byPreset = gentlePreset(preset) && seats.filter(({ face }) => face !== "bot").length === 1;
  const seated = seats
    .filter((seat) => seat.face !== "bot" && (seat.mine || host))
    .map((seat) => {
      const was = known.find((each) => samePerson(each, seat));
      const handicaps =
        host && !byPreset
          ? { young: seat.young, settings: { ...was?.settings, [game]: seat.settings } }
          : { young: Boolean(was?.young), settings: was?.settings ?? {} };
      return { ...identityOf(seat), here: seat.mine || Boolean(was?.here), ...handicaps };
    });
  const others = known.filter((each) => !seated.some((person) => samePerson(each, person)));
  const people = [...seated, ...others].slice(0, MAX_PEOPLE);
  if (!equal(people, known)) setPref("people", people);
}

/** For the host's device. */
export function rememberLastTime({ game, seats, settings, preset, evening }: LobbyView, screen: boolean) {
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
    settings: { ...(settings as object), first: null },
    wins: evening.target,
    people,
    guests,
    bots,
  };
  if (!equal(last, pref("lastTime"))) setPref("lastTime", last);
}

// A device's history: the people that it remembers, each with an id and with their progress.
// Storage, backups, files of progress and the server's copy are all read here, and may hold anything.

import { t } from "./i18n";
import { type Colour, faceNamed, nameOf } from "./people";
import { randomId } from "./prefs";
import type { SeatView } from "./protocol";
import { BOT_LEVELS, COLOURS, FACES, MAX_NAME_LENGTH } from "./protocol";
import { isWord, type Run, soundRuns, surplusRuns, withRuns } from "./runs";

/** With an empty name, the player is called after the face. */
export type Identity = Pick<SeatView, "name" | "face">;

/** Without an id, they are whoever is known by that name and face, or else someone new. */
export type Someone = Identity & { id?: string; ordinal?: number; colour?: Colour };

export type Person = Identity & {
  id: string;
  /** From 1, among those who have the same name and face. */
  ordinal: number;
  /** The one that they last chose, or else first played in. */
  colour?: Colour;
  /** Whether they have played on this device, and not only at its tables. */
  here: boolean;
  young: boolean;
  /** Their handicaps, by game. */
  settings: Record<string, object>;
  /** The oldest first. */
  runs: Run[];
};

export type Way = "solo" | "phones" | "shared" | "screen";

export type LastTime<Who = Person> = {
  game: string;
  way: Way;
  /** "child" if the switch for a child was on. The rest of any preset is in `settings`. */
  preset: string | null;
  settings: object;
  wins: number;
  people: Who[];
  guests: Who[];
  bots: Array<SeatView["bot"]>;
};

/** All but `people` refer to them by id. */
export type History = {
  /** The latest first. */
  people: Person[];
  /** Whose name and face a table offers. It is "" for someone who has sat down but not played yet. */
  usual: string | null;
  /** Who practises. */
  learner: string | null;
  lastTime: LastTime<string> | null;
};

export function identityOf({ name, face }: Identity): Identity {
  return { name: faceNamed(name) === face ? "" : name, face };
}

export function isIdentity(value: any) {
  return (
    typeof value?.name === "string" && [...value.name].length <= MAX_NAME_LENGTH && FACES.includes(value.face)
  );
}

export function lookAlike(one: Identity, other: Identity) {
  return one.face === other.face && identityOf(one).name === identityOf(other).name;
}

/** The second person with one name and face is "Cat 2". */
export function labelOf(person: Someone) {
  return (person.ordinal ?? 1) > 1
    ? t("person.numbered", { name: nameOf(person), n: person.ordinal })
    : nameOf(person);
}

export function findPerson(people: Person[], someone: Someone) {
  if (someone.id) return people.find(({ id }) => id === someone.id);
  return people
    .filter((each) => lookAlike(each, someone))
    .sort((one, other) => one.ordinal - other.ordinal)[0];
}

export function newPerson(id: string, identity: Identity): Person {
  return { id, ...identityOf(identity), ordinal: 1, here: true, young: false, settings: {}, runs: [] };
}

/** For someone who was stored before people had ids. Without the salt, every device's Cat would be one person. */
function derivedId(identity: Identity, salt: string) {
  const { name, face } = identityOf(identity);
  // 64-bit FNV-1a. `crypto.subtle` is missing on plain http.
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(`${salt} ${face} ${name}`))
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(16).padStart(16, "0");
}

const listIn = (value: unknown): any[] => (Array.isArray(value) ? value : []);

/** Whatever is sound in the preferences of these names. `progress` is a list of people with their runs. */
export function readHistory(stored: Record<string, any>, salt = randomId(8)): History {
  const byId = new Map<string, Person>();

  function personFor(found: any) {
    const id = isWord(found?.id) ? found.id : "";
    if (byId.has(id) || !isIdentity(found)) return byId.get(id);
    const own = id || derivedId(found, salt);
    const person = byId.get(own) ?? newPerson(own, found);
    byId.set(person.id, person);
    return person;
  }

  for (const found of listIn(stored.people)) {
    const person = personFor(found);
    if (!person) continue;
    person.ordinal = Number.isSafeInteger(found.ordinal) && found.ordinal > 1 ? found.ordinal : 1;
    [person.here, person.young] = [found.here === true, found.young === true];
    person.settings = found.settings?.constructor === Object ? found.settings : {};
    if (COLOURS.includes(found.colour)) person.colour = found.colour;
  }
  for (const found of listIn(stored.progress)) {
    const runs = soundRuns(listIn(found?.runs));
    const person = runs.length > 0 && personFor(found);
    if (!person) continue;
    [person.here, person.runs] = [true, person.runs.length ? withRuns(person.runs, runs) : runs];
  }
  const learner = personFor(stored.learner)?.id ?? null;
  const lastTime = readLastTime(stored.lastTime, (found) => personFor(found)?.id);
  const people = numbered([...byId.values()]);
  const seated = { name: stored.name ?? "", face: stored.face };
  const usual = byId.get(stored.usual) ?? (isIdentity(seated) ? findPerson(people, seated) : undefined);
  return { people, usual: usual?.id ?? (stored.face ? "" : null), learner, lastTime };
}

function readLastTime(last: any, idOf: (found: unknown) => string | undefined): LastTime<string> | null {
  const whole =
    [last?.people, last?.guests, last?.bots].every(Array.isArray) &&
    last.bots.every((level: unknown) => level === null || BOT_LEVELS.some((each) => each === level));
  if (!whole) return null;
  const [people, guests] = [last.people.map(idOf), last.guests.map(idOf)];
  const { game, way, preset, settings, wins, bots } = last;
  return [...people, ...guests].every(Boolean)
    ? { game, way, preset, settings, wins, people, guests, bots }
    : null;
}

export function withCompany<From, To>(last: LastTime<From>, convert: (who: From) => To): LastTime<To> {
  return { ...last, people: last.people.map(convert), guests: last.guests.map(convert) };
}

/** People keep their numbers while they have anyone to be told from. In a clash, the earlier in the list does. */
function numbered(people: Person[]) {
  const [counts, taken] = [new Map<string, number>(), new Set<string>()];
  const lookOf = ({ face, name }: Person) => `${face} ${name}`;
  for (const look of people.map(lookOf)) counts.set(look, (counts.get(look) ?? 0) + 1);
  return people.map((person) => {
    let ordinal = counts.get(lookOf(person)) === 1 ? 1 : person.ordinal;
    while (taken.has(`${ordinal} ${lookOf(person)}`)) ordinal++;
    taken.add(`${ordinal} ${lookOf(person)}`);
    return { ...person, ordinal };
  });
}

/** As it is stored: within a device's room, and referring to nobody who has gone. */
export function tidy({ people, usual, learner, lastTime }: History): History {
  const isHere = (id: string | null) => people.some((person) => person.id === id);
  const dropped = surplusRuns(people);
  const trim = (person: Person) => ({ ...person, runs: person.runs.filter((run) => !dropped.has(run)) });
  return {
    people: numbered(dropped.size ? people.map(trim) : people),
    usual: usual === "" || isHere(usual) ? usual : null,
    learner: isHere(learner) ? learner : null,
    lastTime: lastTime && [...lastTime.people, ...lastTime.guests].every(isHere) ? lastTime : null,
  };
}

// The people who have played on this device or at its tables, and how the last table was set.

import type { History, Identity, LastTime, Person, Someone } from "./history";
import { findPerson, identityOf, lookAlike, newPerson, withCompany } from "./history";
import { joinPeople } from "./history-merge";
import { changeHistory, loadHistory } from "./history-storage";
import { type Colour, seatsFor } from "./people";
import { randomId, setPref } from "./prefs";
import type { LobbyView } from "./protocol";
import { coloursOf, forgetSeats, personAt, playersOf, rememberPlayers } from "./recent-tables";

/** Beside those who have progress. */
const MAX_PEOPLE = 12;

/** The latest first. */
export function knownPeople() {
  return loadHistory().people;
}

export function knownPerson(someone: Someone) {
  return findPerson(knownPeople(), someone);
}

export function lastTime(): LastTime | null {
  const { people, lastTime: last } = loadHistory();
  return last && withCompany(last, (id) => people.find((each) => each.id === id) as Person);
}

/** A finished game's seats, each with the face and colour of whoever had it. See `playersOf`. */
export function seatsOfGame(game: string, names: string[], ownSeat: number | null) {
  const players = playersOf(game, names, ownSeat, knownPeople());
  const faces = players.map((player) => (player === "bot" ? player : (player?.face ?? null)));
  return { players, seats: seatsFor(names, faces, coloursOf(game)) };
}

const newId = () => randomId(8);

/** Changes one person, who is added if they are not there. */
export function withPerson(people: Person[], someone: Someone, change: (person: Person) => Partial<Person>) {
  const known = findPerson(people, someone);
  const old = known ?? { ...newPerson(someone.id ?? newId(), someone), here: false };
  const person = { ...old, ...change(old) };
  return {
    id: old.id,
    people: known ? people.map((each) => (each === known ? person : each)) : [...people, person],
  };
}

/** Whoever else has that name and face, they are another person, unless it is the name of one of our guests. */
export function someoneNew(identity: Identity): Someone {
  const guest = knownPeople().find((each) => !each.here && each.name && lookAlike(each, identity));
  return guest ?? { id: newId(), ...identity };
}

/** They practise from now on, and a table offers their name and face. */
export function chooseLearner(someone: Someone) {
  changeHistory((history) => {
    const { people, id } = withPerson(history.people, someone, () => ({ here: true }));
    return { ...history, people, learner: id, usual: id };
  });
}

/** A table offers their name and face from now on. They are remembered only once they play. */
export function chooseUsual(someone: Someone) {
  const usual = knownPerson(someone)?.id;
  if (usual) changeHistory((history) => ({ ...history, usual }));
  else {
    setPref("usual", "");
    setPref("name", someone.name);
    setPref("face", someone.face);
  }
}

/** It is their usual colour from now on. */
export function chooseColour(someone: Someone, colour: Colour) {
  changeHistory((history) => ({
    ...history,
    people: withPerson(history.people, someone, () => ({ here: true, colour })).people,
  }));
}

export function renamePerson(someone: Someone, identity: Identity) {
  changeHistory((history) => {
    const { people, id } = withPerson(history.people, someone, (person) => {
      const ordinals = history.people
        .filter((each) => lookAlike(each, identity))
        .map(({ ordinal }) => ordinal);
      const ordinal = lookAlike(person, identity) ? person.ordinal : Math.max(0, ...ordinals) + 1;
      return { ...identityOf(identity), here: true, ordinal };
    });
    return { ...history, people, learner: id, usual: id };
  });
}

export function joinTwo(one: Someone, other: Someone) {
  changeHistory((history) => {
    const [stays, goes] = [one, other].map((each) => findPerson(history.people, each));
    return stays && goes ? joinPeople(history, stays, goes) : history;
  });
}

/** With their progress. */
export function forgetPerson({ id }: Person) {
  forgetSeats(id);
  changeHistory(
    (history) => ({ ...history, people: history.people.filter((each) => each.id !== id) }),
    "deleted",
  );
}

/** For a game in play. The host's device remembers its guests too, since only the host can set a handicap. */
export function rememberPeople(lobby: LobbyView, screen: boolean) {
  const { code, game, seats, host, for_a_child } = lobby;
  const humans = seats.filter(({ face }) => face !== "bot");
  // The switch for a child marks whoever plays alone. The next to pick up the device may be a parent with the same face.
  const bySwitch = for_a_child && humans.length === 1;
  const ids = new Map<number, string>();
  changeHistory((history) => {
    let { people } = history;
    for (const seat of humans.filter(({ mine }) => mine || host)) {
      const someone = personAt(code, seat, people) ?? identityOf(seat);
      const changed = withPerson(people, someone, ({ here, settings, colour }) => ({
        here: here || seat.mine,
        ...(seat.mine && !colour && { colour: seat.colour }),
        ...(host && !bySwitch && { young: seat.young, settings: { ...settings, [game]: seat.settings } }),
      }));
      people = changed.people;
      ids.set(seat.id, changed.id);
    }
    // A game alone against bots is one tap anyway, and must not make the device forget the family.
    const last = host && humans.length > 1 ? asLastTime(lobby, screen, ids) : history.lastTime;
    return withLatest({ ...history, people, lastTime: last }, [...ids.values()]);
  });
  rememberPlayers(lobby, ids);
}

/** Puts them first, and drops whoever that pushes out, unless there is more to them than a name and a handicap. */
function withLatest(history: History, latest: string[]): History {
  const { usual, learner, lastTime: last } = history;
  const wanted = [usual, learner, ...(last?.people ?? []), ...(last?.guests ?? [])];
  const people = [...history.people]
    .sort((one, other) => Number(latest.includes(other.id)) - Number(latest.includes(one.id)))
    .filter(({ id, runs }, place) => place < MAX_PEOPLE || runs.length || wanted.includes(id));
  return { ...history, people };
}

/** @param ids Of people, by their seats' ids. */
function asLastTime(
  { game, seats, settings, for_a_child, house_rules, evening }: LobbyView,
  screen: boolean,
  ids: Map<number, string>,
): LastTime<string> {
  const [people, guests] = [true, false].map((mine) =>
    seats.filter((seat) => seat.mine === mine).flatMap((seat) => ids.get(seat.id) ?? []),
  );
  const way = screen ? "screen" : guests.length ? "phones" : "shared";
  const bots = seats
    .filter((seat) => seat.face === "bot")
    .map((seat) => (seat.usual_level ? null : seat.bot));
  // Who starts is a seat's id, which means nothing at another table.
  // Nor does a deck that was forced by a lack of room.
  const reusable = { ...(settings as object), first: null, ...(!for_a_child && { options: house_rules }) };
  const preset = for_a_child ? "child" : null;
  return { game, way, preset, settings: reusable, wins: evening.target, people, guests, bots };
}

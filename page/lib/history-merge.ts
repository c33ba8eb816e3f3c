// The one way in which two histories are joined, whether the other is a backup's, a file's or the server's.

import { type History, lookAlike, type Person, tidy, withCompany } from "./history";
import { withRuns } from "./runs";

/**
 * Nobody and no run is lost, and where the two disagree, ours stands.
 * @param takeIds Whether theirs stand for ids, as the server's must, since other browsers know them.
 */
export function mergeHistories(ours: History, theirs: History, takeIds = false) {
  const [known, added]: Person[][] = [[...ours.people], []];
  const unpaired = new Set(ours.people.filter(({ id }) => !theirs.people.some((each) => each.id === id)));
  const newIds = new Map<string, string>();
  for (const their of theirs.people) {
    const our = counterpart(their, known, unpaired);
    if (!our) {
      added.push(their);
      continue;
    }
    unpaired.delete(our);
    // Someone who has only been made here, as by a tap on Play after a wipe, gives way to their past.
    const one = our.id === their.id || our.runs.length ? joined(our, their) : joined(their, our);
    if (takeIds && their.runs.length) one.id = their.id;
    // Siblings with one name and face know themselves by their numbers, so nobody's goes to another.
    const taken = known.some((each) => each !== our && lookAlike(each, one) && each.ordinal === one.ordinal);
    known[known.indexOf(our)] = taken ? { ...one, ordinal: our.ordinal } : one;
    newIds.set(our.id, one.id).set(their.id, one.id);
  }
  const people = [...known, ...added];
  const [first, second] = [ours, theirs].map((side) => tidy(withNewIds({ ...side, people }, newIds)));
  const history: History = {
    people: first.people,
    usual: first.usual ?? (second.usual || null),
    learner: first.learner ?? second.learner,
    lastTime: first.lastTime ?? second.lastTime,
  };
  /** The id that someone from either side now has. */
  const idOf = (id: string) => newIds.get(id) ?? id;
  return { history, idOf };
}

/** A name and a face alone never put two people's progress together. */
function counterpart(their: Person, ours: Person[], unpaired: Set<Person>) {
  const runs = new Set(their.runs.map(({ id, at }) => `${id} ${at}`));
  return (
    ours.find(({ id }) => id === their.id) ??
    ours.find((each) => each.runs.some(({ id, at }) => runs.has(`${id} ${at}`))) ??
    [...unpaired].find((each) => lookAlike(each, their) && !(each.runs.length && their.runs.length))
  );
}

/** With the id, name and face of the first, and their colour if they have one. */
function joined(one: Person, other: Person): Person {
  return {
    ...other,
    ...one,
    here: one.here || other.here,
    settings: { ...other.settings, ...one.settings },
    runs: withRuns(one.runs, other.runs),
  };
}

function withNewIds({ people, usual, learner, lastTime }: History, newIds: Map<string, string>): History {
  const idOf = (id: string) => newIds.get(id) ?? id;
  return {
    people,
    usual: usual && idOf(usual),
    learner: learner && idOf(learner),
    lastTime: lastTime && withCompany(lastTime, idOf),
  };
}

/** For two who turn out to be one. */
export function joinPeople(history: History, stays: Person, goes: Person): History {
  const people = history.people
    .filter(({ id }) => id !== goes.id)
    .map((each) => (each.id === stays.id ? joined(stays, goes) : each));
  return withNewIds({ ...history, people }, new Map([[goes.id, stays.id]]));
}

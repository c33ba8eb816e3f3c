// A history as the server keeps it: an item for each person and each run, so that a change is a small request.

import { type History, type Person, readHistory, withCompany } from "../../lib/history";

export const CHOICES = ["usual", "learner", "lastTime"] as const;

export const personKey = ({ id }: Person) => `person.${id}`;
const runKey = (person: Person, { id }: { id: string }) => `run.${person.id}.${id}`;

/** The id of the person that an item belongs to, if any. */
export function ownerOf(key: string): string | undefined {
  return key.split(".")[1];
}

/** Only a person's own item has their name. Everyone comes before any run. */
export function itemsOf(history: History) {
  const items = new Map<string, unknown>();
  for (const person of history.people) {
    const { id, runs, ...fields } = person;
    items.set(personKey(person), fields);
  }
  for (const key of CHOICES) if (history[key]) items.set(key, history[key]);
  for (const person of history.people) for (const run of person.runs) items.set(runKey(person, run), run);
  return items;
}

/** An item that cannot be read is left out. */
export function historyFrom(items: Record<string, string | null>) {
  const [people, runs, choices]: [object[], Map<unknown, unknown[]>, Record<string, any>] = [
    [],
    new Map(),
    {},
  ];
  for (const [key, text] of Object.entries(items)) {
    const [id, value] = [ownerOf(key), parsed(text)];
    if (value === null) continue;
    if (key.startsWith("person.")) people.push({ ...value, id });
    else if (key.startsWith("run.")) runs.set(id, [value, ...(runs.get(id) ?? [])]);
    else choices[key] = value;
  }
  const { usual, learner, lastTime } = choices;
  const whole = [lastTime?.people, lastTime?.guests].every(Array.isArray);
  return readHistory({
    people,
    progress: [...runs].map(([id, runs]) => ({ id, runs })),
    usual,
    learner: { id: learner },
    lastTime: whole && withCompany(lastTime, (id) => ({ id })),
  });
}

function parsed(text: string | null) {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

/** Someone who is to go stays while they have a run that is not. */
export function without(history: History, goes: (key: string) => boolean): History {
  const people = history.people
    .map((person) => ({ ...person, runs: person.runs.filter((run) => !goes(runKey(person, run))) }))
    .filter((person) => person.runs.length || !goes(personKey(person)));
  return { ...history, people };
}

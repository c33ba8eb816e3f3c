// What each person has done in practice.

import { findPerson, type Someone } from "./history";
import { changeHistory, loadHistory } from "./history-storage";
import { randomId } from "./prefs";
import { withPerson } from "./remembered";
import { type Item, MAX_ITEMS, type NewRun, withRuns } from "./runs";

/** As YYYY-MM-DD, where the player is. */
export function today(now = new Date()) {
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((n) => `${n}`.padStart(2, "0")).join("-");
}

export function runsOf(person: Someone) {
  return findPerson(loadHistory().people, person)?.runs ?? [];
}

/** They become the one who practises. Returns whether the browser saved it. */
export function keepRun(someone: Someone, run: NewRun) {
  const items = run.items
    .slice(0, MAX_ITEMS)
    .map(([kind, ms, ...rest]) => [kind, Math.max(Math.round(ms), 0), ...rest] as Item);
  const stamped = { ...run, items, id: randomId(6), at: Math.floor(Date.now() / 1000), day: today() };
  return changeHistory((history) => {
    const { people, id } = withPerson(history.people, someone, ({ runs }) => ({
      here: true,
      runs: withRuns(runs, [stamped]),
    }));
    return { ...history, people, learner: id };
  });
}

export function eraseProgress(someone: Someone) {
  changeHistory((history) => {
    const person = findPerson(history.people, someone);
    return {
      ...history,
      people: history.people.map((each) => (each === person ? { ...each, runs: [] } : each)),
    };
  }, "deleted");
}

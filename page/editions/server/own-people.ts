// Which people are this browser's own, and did not come with a past that it was given, perhaps by mistake.

import type { Person } from "../../lib/history";
import { changeHistory, loadHistory } from "../../lib/history-storage";
import { pref, setPref } from "../../lib/prefs";

/** For people who have just been added here. Until a past is given, everyone is. */
export function noteOwnPeople(added: Person[]) {
  const { ids } = pref("ownPeople");
  if (ids && added.length) setPref("ownPeople", { ids: [...ids, ...added.map(({ id }) => id)] });
}

/** A second past takes the place of the first, whose people stay with their own device on the server. */
export function leaveEarlierPast() {
  const ids = pref("ownPeople").ids ?? loadHistory().people.map(({ id }) => id);
  setPref("ownPeople", { ids });
  changeHistory(
    (history) => ({ ...history, people: history.people.filter(({ id }) => ids.includes(id)) }),
    "merged",
  );
  setPref("synced", {});
  setPref("tables", []);
}

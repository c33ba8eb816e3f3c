// Keeps a copy of this browser's history on the server, beside its games.
//
// Each change is noted in storage until the server has it, so any tab can send it, however much later. The server
// takes changes only from a page that has its present revision. Any other page is sent the whole copy to merge.
// No clock decides anything, and only a deletion deletes: what one side merely lacks, it is given.

import type { History } from "../../lib/history";
import { mergeHistories } from "../../lib/history-merge";
import { type Cause, changeHistory, isHistorySaved, loadHistory } from "../../lib/history-storage";
import { type Prefs, pref, setPref } from "../../lib/prefs";
import { MAX_CHANGES, MAX_ITEM_BYTES, MAX_SYNC_BYTES } from "../../lib/protocol";
import { equal } from "../../lib/values";
import { CHOICES, historyFrom, itemsOf, ownerOf, personKey, without } from "./history-items";
import { noteOwnPeople } from "./own-people";
import { request } from "./requests";

type Unsent = NonNullable<Prefs["synced"]["unsent"]>;

const [FIRST_RETRY_MS, LAST_RETRY_MS] = [2000, 5 * 60_000];

/** A revision is stored only with the history that it stands for. */
let unsavedRevision: string | null = null;
let syncing: Promise<boolean> | null = null;
let [retryMs, retryTimer] = [FIRST_RETRY_MS, 0];
/** Whether the server is known to have another revision. */
let behind = false;

function revision() {
  return isHistorySaved() ? (pref("synced").revision ?? null) : unsavedRevision;
}

function unsent(): Unsent {
  return { ...pref("synced").unsent };
}

function note(merged: string | null, waiting: Unsent) {
  unsavedRevision = merged;
  setPref("synced", { revision: isHistorySaved() ? merged : null, unsent: waiting });
}

const isRemoval = (state?: string) => state === "deleted" || state === "dropped";

export function historyChanged(before: History, after: History, cause: Cause) {
  if (cause === "merged") return;
  noteOwnPeople(after.people.filter(({ id }) => !before.people.some((each) => each.id === id)));
  const [old, items, waiting] = [itemsOf(before), itemsOf(after), unsent()];
  for (const key of old.keys()) if (!items.has(key)) waiting[key] = cause === "deleted" ? cause : "dropped";
  for (const [key, value] of items) {
    if (equal(value, old.get(key))) continue;
    waiting[key] = cause === "restored" || waiting[key] === "restored" ? "restored" : "changed";
  }
  if (equal(waiting, unsent()) && !Object.keys(waiting).length) return;
  note(revision(), waiting);
  sync();
}

/** Call it with the revision that the server says it has. It makes no request if there is nothing to tell. */
export function syncFrom(servers: string) {
  if (servers !== revision() && !servers) merge("", {});
  behind = servers !== revision();
  return sync();
}

/** Resolves to whether this browser has all that the server has. What fails is tried again later. */
export function sync() {
  clearTimeout(retryTimer);
  syncing ??= exchange();
  return syncing;
}

async function exchange() {
  try {
    // What is changed in one go is sent in one request.
    await null;
    for (let changes = nextChanges(); behind || Object.keys(changes).length; changes = nextChanges()) {
      const from = revision();
      const answer = await request("history", { revision: from, changes });
      // Another tab has moved on meanwhile, so this answer may hold what has since been deleted.
      if (from !== revision()) continue;
      behind = false;
      if (answer.items) merge(answer.revision, answer.items);
      else acknowledge(answer.revision, changes);
    }
    retryMs = FIRST_RETRY_MS;
  } catch {
    retryTimer = window.setTimeout(sync, retryMs);
    retryMs = Math.min(retryMs * 2, LAST_RETRY_MS);
  }
  syncing = null;
  return !behind;
}

/** As many as fit in one request. Removals go first and alone, since even a full server takes those. */
function nextChanges() {
  const changes: Record<string, string | null> = {};
  const waiting = unsent();
  if (!Object.keys(waiting).length) return changes;
  const removed = Object.keys(waiting).filter((key) => isRemoval(waiting[key]));
  if (removed.length) return Object.fromEntries(removed.slice(0, MAX_CHANGES).map((key) => [key, null]));
  // The rest is for the token and the revision.
  let [room, count] = [MAX_SYNC_BYTES - 1024, 0];
  for (const [key, value] of itemsOf(loadHistory())) {
    if (!waiting[key]) continue;
    const text = JSON.stringify(value);
    const bytes = new TextEncoder().encode(JSON.stringify([key, text])).length;
    // Only a file that was made by hand holds such a thing, and it must not hold up the rest.
    if (bytes > MAX_ITEM_BYTES) continue;
    room -= bytes;
    if (room < 0 || ++count > MAX_CHANGES) break;
    changes[key] = text;
  }
  return changes;
}

/** An item that has changed again while it was on its way is still to be sent. */
function acknowledge(stored: string, sent: Record<string, string | null>) {
  const [items, waiting] = [itemsOf(loadHistory()), unsent()];
  for (const [key, text] of Object.entries(sent))
    if (text === null ? isRemoval(waiting[key]) : text === JSON.stringify(items.get(key)))
      delete waiting[key];
  note(stored, waiting);
}

function merge(servers: string, copy: Record<string, string | null>) {
  const [waiting, whole] = [unsent(), historyFrom(copy)];
  const stored = itemsOf(whole);
  // A deletion that has yet to reach the server covers the runs that this browser has not seen.
  const erased = new Set([...stored.keys()].filter((key) => waiting[key] === "deleted").map(ownerOf));
  const theirs = without(
    whole,
    (key) => isRemoval(waiting[key]) || (key.startsWith("run.") && erased.has(ownerOf(key))),
  );
  changeHistory((history) => {
    const ours = without(history, (key) => copy[key] === null && waiting[key] !== "restored");
    // Whoever has not been changed here is as the server has them.
    const people = ours.people.map((person) => {
      const latest = theirs.people.find(({ id }) => id === person.id);
      return latest && !Object.hasOwn(waiting, personKey(person)) ? { ...latest, runs: person.runs } : person;
    });
    return mergeHistories({ ...ours, people }, theirs, true).history;
  }, "merged");

  const [items, differences]: [Map<string, unknown>, Unsent] = [itemsOf(loadHistory()), {}];
  for (const key of stored.keys())
    if (!items.has(key)) differences[key] = waiting[key] === "deleted" ? "deleted" : "dropped";
  for (const [key, value] of items) {
    // Two browsers of one device each keep their own choices, and do not overwrite each other's for ever.
    const settled = CHOICES.some((each) => each === key) && stored.has(key) && !waiting[key];
    if (settled || equal(value, stored.get(key))) continue;
    differences[key] = waiting[key] === "restored" ? "restored" : "changed";
  }
  // A run whose person has gone cannot be read, but must go too.
  for (const [key, text] of Object.entries(copy))
    if (text !== null && isRemoval(waiting[key]) && !items.has(key)) differences[key] = waiting[key];
  note(servers, differences);
}

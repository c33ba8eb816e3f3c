// Asking the browser never to clear the games, and knowing when the player should be told that it may.

import { loadHistory } from "../../lib/history-storage";
import { redraw } from "../../lib/store";
import { isInstalled } from "./installation";
import { countGames, loadReminder, storeReminder } from "./storage";

/** After a backup, or "Not now", the reminder waits for this many more games and runs of practice. */
const REMIND_AFTER = 10;

export const persistence = { reminding: false };

/** Firefox puts the question to the player, so it is asked only once a visit. */
let asking: Promise<boolean> | undefined;

async function isPersistent() {
  if (!navigator.storage?.persist) return false;
  asking ??= navigator.storage.persist().catch(() => false);
  return (await navigator.storage.persisted()) || asking;
}

async function countKept() {
  return loadHistory().people.reduce((sum, { runs }) => sum + runs.length, await countGames());
}

function remind(reminding: boolean) {
  persistence.reminding = reminding;
  redraw();
}

/** It does nothing until there is something to lose. */
export async function protectStorage() {
  const kept = await countKept();
  const safe = !kept || (await isPersistent()) || isInstalled();
  remind(!safe && kept >= ((await loadReminder()) ?? 0));
}

export async function putOffReminder() {
  remind(false);
  await storeReminder((await countKept()) + REMIND_AFTER);
}

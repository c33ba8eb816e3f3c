// What the server last said is waiting at this device's tables.

import type { Playing } from "../../lib/protocol";
import { redraw } from "../../lib/store";
import { request } from "./requests";

/** Less than a table stays in the server's memory after a change, so that no change is missed. */
const FRESH_MS = 10_000;

export let glances: Playing["tables"] = {};
let heardAt = -Infinity;

export function forgetGlances() {
  [glances, heardAt] = [{}, -Infinity];
  redraw();
}

/** Resolves to null if there is no answer, or nobody to see it. */
export async function askAboutTables(codes: string[], closed: AbortSignal) {
  const stored = Math.abs(Date.now() - heardAt) > FRESH_MS;
  if (stored) forgetGlances();
  const answer = document.hidden ? null : await request("my_seats", { codes, stored }).catch(() => null);
  if (closed.aborted) return null;
  if (!answer) forgetGlances();
  // An answer that leaves out the stored tables only adds to one that had them.
  else if (stored || heardAt > -Infinity) {
    [glances, heardAt] = [{ ...glances, ...answer.tables }, Date.now()];
    redraw();
  }
  return answer;
}

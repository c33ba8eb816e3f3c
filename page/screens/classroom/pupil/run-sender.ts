// Gets a run's items to the class, however often the connection or the server's disk fails meanwhile.

import type { Reason } from "../../../lib/protocol";
import type { Item, KeepRunCommand } from "../protocol";

const AGAIN_AFTER_MS = 2000;
const WORTH_RETRYING = ["storage", "too_fast"];
/** A message may have 4 KB. */
const MAX_AT_ONCE = 60;

/** Returns what to call with all the items so far. One message is on its way at a time. */
export function runSender(
  send: (command: KeepRunCommand) => Promise<Reason | null>,
  { solved, ...whose }: { rush: number; pupil: number; retakes: number; solved: number },
  failed: (reason: Reason) => void,
) {
  let latest: { items: Item[]; over: boolean } = { items: [], over: false };
  let [saved, busy] = [0, false];

  async function flush() {
    busy = true;
    for (let ended = false; saved < latest.items.length || (latest.over && !ended); ) {
      const items = latest.items.slice(saved, saved + MAX_AT_ONCE);
      const over = latest.over && saved + items.length === latest.items.length;
      const refused = await send({ type: "class.run", ...whose, start: solved + saved, items, over });
      if (!refused) [saved, ended] = [saved + items.length, over];
      else if (!WORTH_RETRYING.includes(refused.code)) return failed(refused);
      else await new Promise((resume) => setTimeout(resume, AGAIN_AFTER_MS));
    }
    busy = false;
  }

  return (items: Item[], over: boolean) => {
    latest = { items, over };
    if (!busy) flush();
  };
}

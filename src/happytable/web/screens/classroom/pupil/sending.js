// Gets a run's items to the class, however often the connection or the server's disk fails meanwhile.

/** @import { Reason } from "../../../net/protocol" */
/** @import { Item, KeepRunCommand } from "../types" */

const AGAIN_AFTER_MS = 2000;
const WORTH_RETRYING = ["storage", "too_fast"];
/** A message may have 4 KB. */
const MAX_AT_ONCE = 60;

/**
 * Returns what to call with all the items so far. One message is on its way at a time.
 * @param {(command: KeepRunCommand) => Promise<Reason | null>} send
 * @param {{ rush: number, pupil: number, retakes: number, solved: number }} run @param {(reason: Reason) => void} failed
 */
export function sender(send, { solved, ...whose }, failed) {
  /** @type {{ items: Item[], over: boolean }} */
  let latest = { items: [], over: false };
  let [kept, busy] = [0, false];

  async function flush() {
    busy = true;
    for (let ended = false; kept < latest.items.length || (latest.over && !ended); ) {
      const items = latest.items.slice(kept, kept + MAX_AT_ONCE);
      const over = latest.over && kept + items.length === latest.items.length;
      const refused = await send({ type: "class.run", ...whose, start: solved + kept, items, over });
      if (!refused) [kept, ended] = [kept + items.length, over];
      else if (!WORTH_RETRYING.includes(refused.code)) return failed(refused);
      else await new Promise((resume) => setTimeout(resume, AGAIN_AFTER_MS));
    }
    busy = false;
  }

  /** @param {Item[]} items @param {boolean} over */
  return (items, over) => {
    latest = { items, over };
    if (!busy) flush();
  };
}

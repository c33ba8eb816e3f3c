// Opening a table from another screen.

import { edition } from "../editions/index";
import type { LastTime, Someone, Way } from "../lib/history";
import { toast } from "../lib/messages";
import { go, isLeaving, navigations, tableQuery } from "../lib/navigation";
import type { Retry } from "../lib/protocol";
import type { Options } from "../table/house-rules/index";

export const WAYS: Way[] = edition.can.invite ? ["solo", "shared", "phones", "screen"] : ["solo", "shared"];

/** How the table is to be laid once the page has joined it. One for a retry comes laid, with its player seated. */
export type TablePlan = { way?: Way; lastTime?: LastTime; houseRules?: Options; retrying?: Someone };

/** The navigation in which a table was asked for. A second tap must not open another. */
let askedAt = -1;

export async function newTable(asked: { game: string; retry?: Retry }, plan?: TablePlan) {
  if (askedAt === navigations || isLeaving()) return;
  const mine = navigations;
  askedAt = mine;
  try {
    const { code } = await edition.request("new_table", asked);
    if (mine !== navigations) return;
    go(tableQuery(code, plan?.way === "screen"), { plan });
  } catch (error) {
    if (mine !== navigations) return;
    askedAt = -1;
    toast((error as Error).message);
  }
}

// A copy of this browser's token, in a cookie. Safari deletes what a page has stored after seven days without a
// visit, but not a cookie that the server set.

import { t } from "../../lib/i18n";
import { Refused } from "../../lib/messages";
import { isToken, pref, setPref, token } from "../../lib/prefs";
import type { MyToken } from "../../lib/protocol";
import { rememberTables } from "../../lib/recent-tables";
import { post } from "./requests";
import { syncFrom } from "./sync";

const ask = (body: MyToken) => post("token", JSON.stringify(body));

/** Renews the cookie. The answer says whether the history needs a request of its own. */
async function checkIn() {
  return syncFrom((await ask({ token: token() })).revision ?? "");
}

/** Call it before anything uses the token. It waits for the server only if the token is missing. */
export async function recoverToken() {
  const answer = isToken(pref("token")) ? null : await ask({});
  const kept = answer?.token ?? "";
  // Another tab may have made one meanwhile.
  if (isToken(kept) && !isToken(pref("token"))) setPref("token", kept);
  rememberTables(answer?.tables ?? []);
  const checking = checkIn().catch(() => {});
  // The people were wiped with the token, and the first screen should know them.
  if (isToken(kept)) await checking;
}

/** The games and the history of the token that it replaces are kept. */
export async function adoptToken(other: string) {
  // The server deletes the old token's history, so all of that must be here first.
  if (!(await checkIn())) throw new Refused(t("app.unreachable"));
  const { revision = "", tables = [] } = await ask({ token: other, replaces: token() });
  setPref("token", other);
  rememberTables(tables);
  await syncFrom(revision);
}

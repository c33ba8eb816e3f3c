// A copy of this browser's token, in a cookie. Safari deletes what a page has stored after seven days without a
// visit, but not a cookie that the server set.

import { isToken, pref, setPref, token } from "../../lib/prefs";
import type { MyToken } from "../../lib/protocol";
import { post } from "./requests";

const ask = (body: MyToken) => post("token", JSON.stringify(body));

/** Call it before anything uses the token. It waits for the server only if the token is missing. */
export async function recoverToken() {
  if (!isToken(pref("token"))) {
    const kept = (await ask({})).token ?? "";
    // Another tab may have made one meanwhile.
    if (isToken(kept) && !isToken(pref("token"))) setPref("token", kept);
  }
  ask({ token: token() }).catch(() => {});
}

/** The games of the token that it replaces are kept. */
export async function adoptToken(other: string) {
  await ask({ token: other, replaces: token() });
  setPref("token", other);
}

// A copy of this browser's token, in a cookie. Safari deletes what a page has stored after seven days without a
// visit, but not a cookie that the server set.

import { isToken, pref, setPref, token } from "../lib/prefs.js";
import { api } from "./api.js";

/** Call it before anything uses the token. It waits for the server only if the token is missing. */
export async function recoverToken() {
  if (!isToken(pref("token"))) {
    const kept = (await api("token", {})).token ?? "";
    // Another tab may have made one meanwhile.
    if (isToken(kept) && !isToken(pref("token"))) setPref("token", kept);
  }
  api("token", { token: token() }).catch(() => {});
}

/** The games of the token that it replaces are kept. @param {string} other */
export async function adoptToken(other) {
  await api("token", { token: other, replaces: token() });
  setPref("token", other);
}

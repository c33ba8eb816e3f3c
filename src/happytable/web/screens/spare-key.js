// A private link that gives any browser this one's seats and games. The token is in its fragment, which no server sees.

import { h } from "../lib/dom.js";
import { numbered, t } from "../lib/i18n.js";
import { toast } from "../lib/messages.js";
import { showAgain } from "../lib/navigation.js";
import { isToken, token } from "../lib/prefs.js";
import { share } from "../lib/share.js";
import { confirmThen, sheet } from "../lib/sheets.js";
import { button } from "../lib/widgets.js";
import { bestAddress } from "../net/addresses.js";
import { adoptToken } from "../net/token.js";

export function openSpareKey() {
  const address = bestAddress();
  const copy = async () => share(`${await address}#key=${token()}`);
  sheet(t("key.title"), () => [
    numbered("key.about").map((text) => h("p", {}, text)),
    button(t("key.copy"), copy, { icon: "key", primary: true }),
  ]);
}

/** If the address holds one. It asks first, since whoever made the link could then play this browser's seats. */
export function offerSpareKey() {
  const key = new URLSearchParams(location.hash.slice(1)).get("key");
  if (key === null) return;
  history.replaceState(null, "", location.pathname);
  if (!isToken(key)) return toast(t("key.broken"));
  if (key === token()) return toast(t("key.in_use"));
  confirmThen(t("key.use.sure"), t("key.use"), () =>
    adoptToken(key).then(showAgain, (error) => toast(error.message)),
  );
}

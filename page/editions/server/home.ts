// What Home has where there is a server.

import { h } from "../../lib/dom";
import { t } from "../../lib/i18n";
import { linkTo, tableQuery } from "../../lib/navigation";
import { pref } from "../../lib/prefs";
import { art } from "../../lib/widgets";
import type { HomeParts } from "../edition";
import { offerPrivateLink } from "./private-link";

/** Its tables are among the preferences, so there is nothing to load. */
export const home: HomeParts = { opened: offerPrivateLink, loadTables: async () => null, recent };

function recent() {
  return pref("tables").map(({ code, game, screen }) =>
    h(
      "a",
      { class: "way resume", ...linkTo(tableQuery(code, screen)) },
      art(`emblem game-${game}`),
      t("home.resume", { code }),
      h("span", { class: "unseen" }, t(`${game}.name`)),
    ),
  );
}

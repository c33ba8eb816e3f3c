// What Home has where there is a server.

import { h } from "../../lib/dom";
import { t } from "../../lib/i18n";
import { linkTo, tableQuery } from "../../lib/navigation";
import { pref } from "../../lib/prefs";
import { art } from "../../lib/widgets";
import type { HomeParts } from "../edition";
import { whatIsWaiting } from "../way-back";
import { glances } from "./glances";
import { offerPrivateLink } from "./private-link";

/** Its tables are among the preferences, and the watch for new games asks about them. */
export const home: HomeParts = { opened: offerPrivateLink, loadTables: async () => null, recent };

function recent() {
  const tables = pref("tables").map((table) => ({ ...table, ...glances[table.code] }));
  return tables.map(({ code, screen, ...table }) => {
    const alike = tables.some((other) => other.code !== code && other.game === table.game);
    return h(
      "a",
      { class: "way resume", ...linkTo(tableQuery(code, screen)) },
      art(`emblem game-${table.game}`),
      h(
        "span",
        {},
        // A big screen holds no seat.
        whatIsWaiting(screen ? { ...table, my_turn: false } : table),
        alike && [" ", h("small", {}, t("home.back.code", { code }))],
      ),
    );
  });
}

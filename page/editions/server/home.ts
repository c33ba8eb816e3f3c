// What Home has where there is a server.

import { h } from "../../lib/dom";
import { list } from "../../lib/i18n";
import { linkTo, tableQuery } from "../../lib/navigation";
import { nameOf } from "../../lib/people";
import { pref } from "../../lib/prefs";
import { art } from "../../lib/widgets";
import type { HomeParts } from "../edition";
import { whatIsWaiting } from "../way-back";
import { glances } from "./glances";
import { offerPrivateLink } from "./private-link";

/** Its tables are among the preferences, and the watch for new games asks about them. */
export const home: HomeParts = { opened: offerPrivateLink, loadTables: async () => null, recent };

/** A game in progress comes first. */
function recent() {
  const inPlay = ({ stage, playing }: { stage?: string; playing?: boolean }) =>
    Number(stage ? stage === "playing" : Boolean(playing));
  const tables = pref("tables")
    .map((table) => ({ ...table, ...glances[table.code] }))
    .sort((one, other) => inPlay(other) - inPlay(one));
  return tables.map(({ code, screen, people = [], ...table }) =>
    h(
      "a",
      { key: code, class: "way resume", ...linkTo(tableQuery(code, screen)) },
      art(`emblem game-${table.game}`),
      // A big screen holds no seat.
      h(
        "span",
        {},
        h("b", {}, whatIsWaiting(screen ? { ...table, my_turn: false } : table)),
        h("small", { class: "name" }, list(people.map(nameOf))),
      ),
    ),
  );
}

// Home's lists of the tables on this device.

import { classes, h } from "../../lib/dom";
import { dateAndTime, list, t } from "../../lib/i18n";
import { toast } from "../../lib/messages";
import { linkTo, tableQuery } from "../../lib/navigation";
import { shownName } from "../../lib/people";
import { confirmThen } from "../../lib/sheets";
import { art, iconButton, titled } from "../../lib/widgets";
import { whatIsWaiting } from "../way-back";
import { movesOf } from "./merging";
import { persistence } from "./persistence";
import { reminder } from "./reminder";
import type { StoredTable } from "./storage";
import { allTables, forgetTable } from "./storage";

/** The reminder takes a table's place, so that Home is no longer for it. */
const atTheTop = () => (persistence.reminding ? 1 : 2);

/** A game in progress comes first. Then the count of days, since a table may have been played under a wrong clock. */
const latestFirst = (a: StoredTable, b: StoredTable) =>
  Number(b.playing) - Number(a.playing) || (b.used ?? 0) - (a.used ?? 0) || b.played - a.played;

/** Those that someone has sat at, the latest first, or why they could not be read. */
export type Tables = { tables: StoredTable[]; trouble?: string };

export function loadTables(): Promise<Tables> {
  return allTables().then(
    (all) => ({ tables: all.filter(({ people }) => people.length).sort(latestFirst) }),
    (failure) => ({ tables: [], trouble: failure.message }),
  );
}

function row(tables: StoredTable[], table: StoredTable, recent: boolean, reload: () => void) {
  const { code, game, playing, people, played, glance } = table;
  // Two copies of one game may differ in nothing else.
  const copied = playing && tables.some((other) => other !== table && other.game_id === table.game_id);
  const moves = copied ? [t("pocket.moves", { n: movesOf(table).length })] : [];
  const about = [list(people.map(shownName)), dateAndTime(played), ...moves].join(" · ");
  const forget = () => forgetTable(code).then(reload, (failure) => toast(failure.message));
  const question = t(playing ? "pocket.forget_table.playing" : "pocket.forget_table.idle");
  return h(
    "li",
    { key: code },
    h(
      "a",
      { class: classes("way", { resume: recent }), ...linkTo(tableQuery(code, false)) },
      art(`emblem game-${game}`),
      titled(whatIsWaiting(glance ?? { game, stage: playing ? "playing" : undefined }), about),
    ),
    iconButton("close", t("pocket.forget_table"), () =>
      confirmThen(question, t("pocket.forget_table"), forget),
    ),
  );
}

/** Always an element, so that what follows it on Home stays in place when the list arrives. */
export function recent(loaded: Tables | null, reload: () => void) {
  const { tables = [], trouble } = loaded ?? {};
  const rows = tables.slice(0, atTheTop()).map((table) => row(tables, table, true, reload));
  return h(
    "div",
    { class: "recent" },
    trouble && h("p", { class: "card trouble", role: "alert" }, trouble),
    rows.length > 0 && h("ul", { class: "tables" }, rows),
    reminder(),
  );
}

export function unfinished(loaded: Tables | null, reload: () => void) {
  const tables = loaded?.tables ?? [];
  const rows = tables
    .slice(atTheTop())
    .flatMap((table) => (table.playing ? row(tables, table, false, reload) : []));
  return (
    rows.length > 0 &&
    h("section", { class: "stack" }, h("h3", {}, t("pocket.unfinished")), h("ul", { class: "tables" }, rows))
  );
}

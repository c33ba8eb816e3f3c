// Home's lists of the tables on this device.

/** @import { StoredTable } from "./storage.js" */
import { classes, h } from "../lib/dom.js";
import { dateAndTime, list, t } from "../lib/i18n.js";
import { toast } from "../lib/messages.js";
import { linkTo, tableQuery } from "../lib/navigation.js";
import { shownName } from "../lib/people.js";
import { confirmThen } from "../lib/sheets.js";
import { art, iconButton, titled } from "../lib/widgets.js";
import { movesOf } from "./merging.js";
import { allTables, forgetTable } from "./storage.js";

const AT_THE_TOP = 2;

/** Returns their views. @param {() => void} redraw */
export function tableLists(redraw) {
  /** Those that someone has sat at, the latest first. @type {StoredTable[]} */
  let tables = [];
  let trouble = "";

  async function refresh() {
    try {
      tables = (await allTables()).filter(({ people }) => people.length).sort((a, b) => b.played - a.played);
    } catch (failure) {
      trouble = /** @type {Error} */ (failure).message;
    }
    redraw();
  }

  /** @param {StoredTable} table @param {boolean} recent */
  function row(table, recent) {
    const { code, game, playing, people, played } = table;
    // Two copies of one game may differ in nothing else.
    const copied = playing && tables.some((other) => other !== table && other.game_id === table.game_id);
    const moves = copied ? [t("pocket.moves", { n: movesOf(table).length })] : [];
    const about = [dateAndTime(played), list(people.map(shownName)), ...moves].join(" · ");
    const forget = () => forgetTable(code).then(refresh, (failure) => toast(failure.message));
    const question = t(playing ? "pocket.forget_table.playing" : "pocket.forget_table.idle");
    return h(
      "li",
      { key: code },
      h(
        "a",
        { class: classes("way", { resume: recent }), ...linkTo(tableQuery(code, false)) },
        art(`emblem game-${game}`),
        titled(t(playing ? "pocket.carry_on" : "pocket.return", { game: t(`${game}.name`) }), about),
      ),
      iconButton("close", t("pocket.forget_table"), () =>
        confirmThen(question, t("pocket.forget_table"), forget),
      ),
    );
  }

  refresh();
  return {
    refresh,
    /** Always an element, so that what follows it on Home stays in place when the list arrives. */
    recent: () =>
      h(
        "div",
        { class: "recent" },
        trouble && h("p", { class: "card trouble", role: "alert" }, trouble),
        tables.length > 0 &&
          h(
            "ul",
            { class: "tables" },
            tables.slice(0, AT_THE_TOP).map((table) => row(table, true)),
          ),
      ),
    unfinished() {
      const rest = tables.slice(AT_THE_TOP).filter(({ playing }) => playing);
      const rows = rest.map((table) => row(table, false));
      return (
        rest.length > 0 &&
        h(
          "section",
          { class: "stack" },
          h("h3", {}, t("pocket.unfinished")),
          h("ul", { class: "tables" }, rows),
        )
      );
    },
  };
}

// How a table is set: the presets, the length of the evening, and every option.

/** @import { SeatView } from "../net/protocol" */
/** @import { Table } from "./index.js" */
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { chosenLevel, LEVELS, nameOf, portraitOf } from "../lib/people.js";
import { setPref } from "../lib/prefs.js";
import { presetChooser } from "../lib/presets.js";
import { choice, toggle } from "../lib/widgets.js";
import { pocket } from "../net/edition.js";

const TARGETS = [0, 2, 3, 5];

/** @param {Table} table */
export function presetFields(table) {
  const { game, may_run, preset, seats } = table.lobby;
  return [
    presetChooser(game, preset, may_run ? (name) => table.ask({ type: "preset", name }) : null),
    h("div", { class: "chips" }, table.house.shorterChip()),
    may_run && (preset === "child" || seats.some((seat) => seat.young)) && whoIsYoung(table),
    may_run && whoNeedsTime(table),
    levelField(table),
  ];
}

/** A level that was chosen on Home overrides a preset's, so it is kept in view. @param {Table} table */
function levelField(table) {
  const [{ owner }, chosen] = [table.lobby, chosenLevel()];
  const levels = LEVELS.map((level) => /** @type {[string, string]} */ ([level, t(`level.${level}`)]));
  /** @param {string} level */
  const change = (level) => {
    setPref("level", level);
    return table.ask({ type: "configure", settings: { level } });
  };
  return owner && chosen && choice(t("home.level"), levels, chosen, change);
}

/** @param {Table} table */
function whoIsYoung(table) {
  return peopleChips(
    table,
    t("preset.child.who"),
    (seat) => seat.young,
    (young) => ({ young }),
  );
}

/** @param {Table} table */
function whoNeedsTime(table) {
  const names = Object.keys(table.game.moreTime ?? {});
  /** @param {SeatView} seat */
  const hasTime = (seat) => names.some((name) => seat.settings[name]);
  const { preset, seats } = table.lobby;
  // A child's head start holds up everyone else, so that is the time to ask.
  const delayed =
    seats.some((seat) => seat.young) && seats.some((seat) => !seat.young && seat.face !== "bot");
  const wanted = names.length > 0 && (preset === "grandparents" || delayed || seats.some(hasTime));
  /** @param {boolean} on */
  const changes = (on) => ({ settings: Object.fromEntries(names.map((name) => [name, on])) });
  return wanted && peopleChips(table, t("preset.grandparents.who"), hasTime, changes);
}

/** @param {Table} table @param {string} question @param {(seat: SeatView) => boolean} marked @param {(on: boolean) => object} changes */
function peopleChips(table, question, marked, changes) {
  const people = table.lobby.seats.filter((seat) => seat.face !== "bot");
  const buttons = people.map((seat) => {
    const onclick = () => table.ask({ type: "set_seat", seat: seat.id, ...changes(!marked(seat)) });
    return h(
      "button",
      { class: "chip", "aria-pressed": marked(seat), onclick },
      portraitOf(seat),
      h("span", { class: "name" }, nameOf(seat)),
    );
  });
  return people.length > 0 && h("fieldset", { class: "chips" }, h("legend", {}, question), buttons);
}

/** @param {Table} table */
export function targetField(table) {
  const { may_run, evening } = table.lobby;
  const most = Math.max(0, ...evening.standings.map(({ wins }) => wins));
  const targets = [...new Set([...TARGETS.filter((wins) => !wins || wins > most), evening.target])].map(
    (count) =>
      /** @type {[number, string]} */ ([
        count,
        count ? t("evening.wins", { count }) : t("evening.no_target"),
      ]),
  );
  return choice(
    t("evening.target"),
    targets,
    evening.target,
    may_run ? (wins) => table.ask({ type: "set_target", wins }) : null,
  );
}

/** @param {Table} table */
export function settingsFields(table) {
  const { lobby, game } = table;
  const change = lobby.host
    ? (/** @type {Record<string, unknown>} */ settings) => table.ask({ type: "configure", settings })
    : null;
  const byAge = game.youngestStarts?.(lobby);
  /** @type {Array<[number | null, string]>} */
  const starters = [
    [null, t(byAge && lobby.seats.some((seat) => seat.young) ? "seat.young" : "option.first.lots")],
  ];
  for (const seat of lobby.seats) starters.push([seat.id, nameOf(seat)]);
  const first = lobby.seats.find(({ id }) => id === lobby.settings.first)?.id ?? null;
  return [
    table.house.button(),
    lobby.stage === "lobby" &&
      choice(
        t("option.first"),
        starters,
        first,
        change && ((id) => change({ first: id })),
        t(byAge ? "option.first.youngest" : `${lobby.game}.first`),
      ),
    h("div", {}, game.settings(lobby, change)),
    !pocket &&
      toggle(
        t("option.lock"),
        lobby.locked,
        change && ((on) => table.ask({ type: "lock", on })),
        t("option.lock.note"),
      ),
  ];
}

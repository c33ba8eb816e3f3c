// How a table is set: the presets, the length of the evening, and every option.

import { edition } from "../../editions/index";
import { h } from "../../lib/dom";
import { t } from "../../lib/i18n";
import { chosenLevel, LEVELS, nameOf, portraitOf } from "../../lib/people";
import { setPref } from "../../lib/prefs";
import type { SeatView } from "../../lib/protocol";
import { choice, toggle } from "../../lib/widgets";
import { houseRulesButton } from "../../table/house-rules/sheet";
import { shorterChip } from "../../table/house-rules/shorter";
import { presetChooser } from "../../table/presets";
import type { Table } from "./controls";
import { houseRulesChanger } from "./house-rules";

const TARGETS = [0, 2, 3, 5];

export function presetFields(table: Table) {
  const { game, house_rules, may_run, preset, seats, unavailable_presets } = table.lobby;
  const change = houseRulesChanger(table);
  return [
    presetChooser(
      game,
      preset,
      unavailable_presets,
      may_run ? (name) => table.ask({ type: "preset", name }) : null,
    ),
    h("div", { class: "chips" }, change && shorterChip(table.game.houseRules, house_rules, change)),
    may_run && (preset === "child" || seats.some((seat) => seat.young)) && whoIsYoung(table),
    may_run && whoNeedsTime(table),
    levelField(table),
  ];
}

/** A level that was chosen on Home overrides a preset's, so it is kept in view. */
function levelField(table: Table) {
  const [{ host }, chosen] = [table.lobby, chosenLevel()];
  const levels = LEVELS.map((level) => [level, t(`level.${level}`)] as [string, string]);
  const change = (level: string) => {
    setPref("level", level);
    return table.ask({ type: "configure", settings: { level } });
  };
  return host && chosen && choice(t("home.level"), levels, chosen, change);
}

function whoIsYoung(table: Table) {
  return peopleChips(
    table,
    t("preset.child.who"),
    (seat) => seat.young,
    (young) => ({ young }),
  );
}

function whoNeedsTime(table: Table) {
  const names = Object.keys(table.game.moreTime ?? {});
  const hasTime = (seat: SeatView) => names.some((name) => seat.settings[name]);
  const { preset, seats, unavailable_presets } = table.lobby;
  // Where their preset has no room, grandparents can still be given time.
  const forGrandparents = preset === "grandparents" || unavailable_presets.includes("grandparents");
  // A child's head start holds up everyone else, so that is the time to ask.
  const delayed =
    seats.some((seat) => seat.young) && seats.some((seat) => !seat.young && seat.face !== "bot");
  const wanted = names.length > 0 && (forGrandparents || delayed || seats.some(hasTime));
  const changes = (on: boolean) => ({ settings: Object.fromEntries(names.map((name) => [name, on])) });
  return wanted && peopleChips(table, t("preset.grandparents.who"), hasTime, changes);
}

function peopleChips(
  table: Table,
  question: string,
  marked: (seat: SeatView) => boolean,
  changes: (on: boolean) => object,
) {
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

export function targetField(table: Table) {
  const { may_run, evening } = table.lobby;
  const most = Math.max(0, ...evening.standings.map(({ wins }) => wins));
  const targets = [...new Set([...TARGETS.filter((wins) => !wins || wins > most), evening.target])].map(
    (count) => [count, count ? t("evening.wins", { count }) : t("evening.no_target")] as [number, string],
  );
  return choice(
    t("evening.target"),
    targets,
    evening.target,
    may_run ? (wins) => table.ask({ type: "set_target", wins }) : null,
  );
}

export function settingsFields(table: Table) {
  const { lobby, game } = table;
  const change = lobby.acts_as_host
    ? (settings: Record<string, unknown>) => table.ask({ type: "configure", settings })
    : null;
  const byAge = game.youngestStarts?.(lobby);
  const starters: Array<[number | null, string]> = [
    [null, t(byAge && lobby.seats.some((seat) => seat.young) ? "seat.young" : "option.first.lots")],
  ];
  for (const seat of lobby.seats) starters.push([seat.id, nameOf(seat)]);
  const first = lobby.seats.find(({ id }) => id === lobby.settings.first)?.id ?? null;
  return [
    !table.inClass &&
      houseRulesButton(game.houseRules, () => table.lobby.house_rules, houseRulesChanger(table)),
    lobby.stage === "lobby" &&
      choice(
        t("option.first"),
        starters,
        first,
        change && ((id) => change({ first: id })),
        t(byAge ? "option.first.youngest" : `${lobby.game}.first`),
      ),
    h("div", {}, game.settings(lobby, change)),
    edition.can.invite &&
      toggle(
        t("option.lock"),
        lobby.locked,
        change && ((on) => table.ask({ type: "lock", on })),
        t("option.lock.note"),
      ),
  ];
}

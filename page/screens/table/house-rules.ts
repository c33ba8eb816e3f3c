// A table's house rules: showing them, and choosing them.

import { t } from "../../lib/i18n";
import { equal } from "../../lib/values";
import { button, iconButton } from "../../lib/widgets";
import type { Change } from "../../table/house-rules/shorter";
import { openRules } from "../../table/rules";
import type { Table } from "./controls";

export function hasHouseRules({ lobby }: Table) {
  return Object.keys(lobby.house_rules).length > 0;
}

export function openTableRules(table: Table) {
  table.pauseDuring(openRules(table.game, table.lobby.house_rules));
}

export function rulesButton(table: Table) {
  return iconButton("book", t("rules.title"), () => openTableRules(table), hasHouseRules(table));
}

/** What differs from the box. */
export function houseRulesCard(table: Table) {
  return hasHouseRules(table) && table.game.houseRules?.card(table.lobby.house_rules);
}

/** For the results and the menu, to show what is being played by. */
export function houseRulesReminder(table: Table) {
  return hasHouseRules(table) && button(t("house.title"), () => openTableRules(table), { icon: "book" });
}

/** Null if this device may not change them now. Only what differs is sent, so two people cannot undo each other. */
export function houseRulesChanger(table: Table): Change | null {
  if (!table.lobby.may_run || table.lobby.stage !== "lobby") return null;
  return (after, before) => {
    const names = Object.keys({ ...before, ...after }).filter((name) => !equal(before[name], after[name]));
    const options = Object.fromEntries(names.map((name) => [name, after[name] ?? null]));
    return table.ask({ type: "house_rules", options });
  };
}

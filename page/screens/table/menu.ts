// The menu during a game.

import { h } from "../../lib/dom";
import { t } from "../../lib/i18n";
import { go } from "../../lib/navigation";
import { confirmThen, sheet } from "../../lib/sheets";
import { voiceIsOn } from "../../lib/voice";
import { button, summary } from "../../lib/widgets";
import { displayFields } from "../../table/display";
import type { Table } from "./controls";
import { houseRulesReminder, openTableRules } from "./house-rules";
import { fetchInvitation, foldedInvitation } from "./invitation";
import { lastGameLink } from "./next-game";
import { moreFields } from "./options";
import { ownColourButtons, seatList } from "./seats";
import { tally } from "./tally";
import { watcherList } from "./watchers";

export function openMenu(table: Table) {
  fetchInvitation(table);
  return sheet(t("menu.title"), (close) => {
    const { lobby } = table;
    // The board may still be showing a game that is over, and that can be neither paused nor given up.
    const over = () => table.state.latest.stage === "over";
    const pause = () => (over() ? close() : table.ask({ type: "pause", on: true }).then(close));
    const abandon = () =>
      over()
        ? table.dispatch({ type: "skip" })
        : confirmThen(t("menu.abandon.sure"), t("menu.abandon"), () =>
            table.moveOn({ type: "back_to_lobby" }).then(close),
          );
    return [
      h(
        "div",
        { class: "row" },
        lobby.may_run &&
          lobby.stage === "playing" &&
          !lobby.paused &&
          button(t("menu.pause"), pause, { icon: "pause", primary: true }),
        voiceIsOn() &&
          (houseRulesReminder(table) ||
            button(t("rules.title"), () => openTableRules(table), { icon: "book" })),
        !table.inClass && button(t("app.home"), () => go(""), { icon: "home" }),
      ),
      lobby.evening.games > 0 && tally(lobby.evening),
      ownColourButtons(table),
      seatList(table),
      watcherList(table),
      lastGameLink(table),
      h("div", {}, displayFields()),
      h("details", {}, summary(t("menu.options")), moreFields(table)),
      foldedInvitation(table),
      lobby.host && lobby.stage === "playing" && button(t("menu.abandon"), abandon),
    ];
  });
}

// The menu during a game.

/** @import { Table } from "./index.js" */
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { go } from "../lib/navigation.js";
import { confirmThen, sheet } from "../lib/sheets.js";
import { voiceIsOn } from "../lib/voice.js";
import { button } from "../lib/widgets.js";
import { pocket } from "../net/edition.js";
import { displayFields } from "../screens/display.js";
import { lastGameLink } from "./between.js";
import { invitationCard, invitationHelp } from "./invitation.js";
import { settingsFields } from "./options.js";
import { seatList } from "./seats.js";
import { tally } from "./tally.js";
import { watcherList } from "./watchers.js";

/** @param {Table} table */
export function openMenu(table) {
  return sheet(t("menu.title"), (close) => {
    const { lobby } = table;
    const pause = () => table.ask({ type: "pause", on: true }).then(close);
    const abandon = () =>
      confirmThen(t("menu.abandon.sure"), t("menu.abandon"), () =>
        table.ask({ type: "back_to_lobby" }).then(close),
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
          (table.house.reminder() ||
            button(t("rules.title"), () => table.house.openRules(), { icon: "book" })),
        !table.inClass && button(t("app.home"), () => go(""), { icon: "home" }),
      ),
      lobby.evening.games > 0 && tally(lobby.evening),
      seatList(table),
      watcherList(table),
      lastGameLink(table),
      h("div", {}, displayFields()),
      h("details", {}, h("summary", {}, t("menu.options")), settingsFields(table)),
      !pocket &&
        !table.inClass &&
        h("details", {}, h("summary", {}, t("invite.title")), invitationCard(table), invitationHelp(table)),
      lobby.owner && lobby.stage === "playing" && button(t("menu.abandon"), abandon),
    ];
  });
}

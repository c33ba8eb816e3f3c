// Before a game: who is here, how to join, and Start.

/** @import { Table } from "./index.js" */
import { classes, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { art, button, homeLink, icon, iconButton } from "../lib/widgets.js";
import { pocket } from "../net/edition.js";
import { languageButton, openDisplay } from "../screens/display.js";
import { endEveningButton, lastGameLink, otherGameButtons, start } from "./between.js";
import { claimButtons, takeBackButtons } from "./claims.js";
import { invitationCard, invitationHelp } from "./invitation.js";
import { presetFields, settingsFields, targetField } from "./options.js";
import { MAX_SEATS, roundTable } from "./round-table.js";
import { actingHostNote, maySit, sitForm } from "./seats.js";
import { watcherList } from "./watchers.js";

const MIN_SEATS = 3;

/** @param {Table} table */
export function lobbyView(table) {
  const { lobby, state } = table;
  const people = lobby.seats.filter((seat) => seat.face !== "bot");
  const seated = people.some((seat) => seat.mine);
  if (!seated && !state.screen && !state.watching && people.length < MAX_SEATS && maySit(table))
    return doorway(table);
  const nobodyCame = lobby.host && people.every((seat) => seat.mine) && state.way !== "shared";
  const watchers = watcherList(table);
  const onTheTable = pocket ? art(`emblem game-${lobby.game}`) : invitationCard(table);
  return h(
    "div",
    { class: classes("lobby festive", { tv: state.screen }) },
    header(table, iconButton("sliders", t("display.title"), openDisplay)),
    h(
      "div",
      { class: "stack players" },
      roundTable(table, onTheTable),
      takeBackButtons(table),
      claimButtons(table),
      actingHostNote(lobby),
    ),
    h(
      "div",
      { class: "stack setting" },
      h(
        "section",
        { class: "card stack" },
        h("h2", {}, t("preset.title")),
        presetFields(table),
        table.house.card(),
        lobby.seats.some((seat) => seat.shared) && h("p", { class: "note" }, t(`${lobby.game}.lobby.shared`)),
        targetField(table),
      ),
      h("div", { class: "row" }, otherGameButtons(table), endEveningButton(table), lastGameLink(table)),
      !pocket && invitationHelp(table, nobodyCame),
      h("details", { class: "card options" }, h("summary", {}, t("option.title")), settingsFields(table)),
      watchers && h("section", { class: "card" }, watchers),
    ),
    startBar(table, people.length),
  );
}

/** @param {Table} table @param {import("../lib/dom.js").Child} tool */
function header(table, tool) {
  return h(
    "header",
    { class: "top" },
    homeLink(),
    h("h1", {}, t(`${table.lobby.game}.name`)),
    tool,
    table.house.book(),
  );
}

/** For someone who has not sat down yet. @param {Table} table */
function doorway(table) {
  const takeBack = takeBackButtons(table);
  return h(
    "div",
    { class: "lobby doorway festive" },
    header(table, languageButton()),
    takeBack.length > 0 && h("section", { class: "card stack" }, takeBack),
    h("section", { class: "card stack" }, sitForm(table)),
    table.house.card(),
    claimButtons(table),
    !pocket && button(t("lobby.watch"), () => table.change({ watching: true }), { icon: "eye" }),
  );
}

/** @param {Table} table @param {number} people */
function startBar(table, people) {
  const { lobby } = table;
  const bots = Math.max(MIN_SEATS - lobby.seats.length, 0);
  const begin = h(
    "button",
    { class: "button primary big", onclick: () => start(table) },
    icon("play"),
    bots ? t("lobby.start_with", { count: bots }) : t("lobby.start"),
  );
  const waiting = h("p", { role: "status" }, t(people ? "lobby.waiting" : "lobby.empty"));
  return h("div", { class: "start" }, lobby.may_run && people > 0 ? begin : waiting);
}

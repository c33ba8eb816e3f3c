// The results and the evening's podium at a table, with what can be done next.

import { edition } from "../../editions/index";
import type { Child } from "../../lib/dom";
import { classes, h } from "../../lib/dom";
import { t } from "../../lib/i18n";
import { onTap } from "../../lib/input";
import { linkTo, practiceQuery } from "../../lib/navigation";
import { practiceOf } from "../../lib/progress";
import type { Result } from "../../lib/protocol";
import { art, button, icon, iconButton } from "../../lib/widgets";
import { skipButton } from "../../table/board-holder";
import { saidBy } from "../../table/chatter/state";
import { isCounting } from "../../table/count";
import { openDisplay } from "../../table/display";
import { whoPractises } from "../../table/identity";
import { finale, results } from "../../table/results";
import type { Table } from "./controls";
import { finalists } from "./ending";
import { houseRulesReminder } from "./house-rules";
import { invitationCorner } from "./invitation";
import { endEveningButton, moveOnOrAsk, otherGameButtons, replayLink, start } from "./next-game";
import { rivalsButton } from "./options";
import { newRanks, rankNotes, ranksAt } from "./progress";
import { seatBar } from "./seat-bar";
import { loneChild } from "./seats";
import { stickerButton, stickerTray } from "./stickers";
import { tally } from "./tally";
import { tipCard } from "./tip";

function tools(table: Table) {
  const { state } = table;
  const afterwards = state.screen
    ? invitationCorner(table.lobby.code, state.invitation)
    : stickerButton(table);
  return [
    iconButton("sliders", t("display.title"), openDisplay),
    isCounting(state.finale ?? state.results) ? skipButton(table.dispatch) : afterwards,
    stickerTray(table),
  ];
}

/** During the count the old one is hidden, and keeps room for the new. The evening's last is left to the finale. */
function hasTally({ state, lobby: { evening }, inClass }: Table) {
  return isCounting(state.results) ? !inClass : evening.games > 0 && !evening.over;
}

export function resultsView(table: Table, ending: { result: Result | null }) {
  const { lobby, state } = table;
  const ranks = ranksAt(table);
  const toFinale = () => table.dispatch({ type: "finale" });
  return results(
    table.game,
    ending,
    { seats: lobby.seats, said: saidBy(state.chatter, lobby.seats), awards: lobby.awards },
    {
      count: state.results,
      winnersOnly: table.inClass && !table.inClass.rankings(),
      tools: tools(table),
      tip: tipCard(table),
      notes: rankNotes(table, ranks),
      tally: [hasTally(table) && tally(lobby.evening), !isCounting(state.results) && newRanks(table, ranks)],
      actions: table.inClass
        ? table.inClass.afterGame()
        : lobby.evening.over && !state.held
          ? [
              main(t("evening.to_podium"), "forward", toFinale),
              h("div", { class: "lesser" }, gameLinks(table)),
            ]
          : next(table, "results.rematch", [endEveningButton(table), gameLinks(table)]),
    },
  );
}

export function finaleView(table: Table) {
  const { lobby, state } = table;
  const said = saidBy(state.chatter, lobby.seats);
  const entries = finalists(lobby).map((line) => ({
    who: line,
    place: line.place,
    score: line.wins,
    mine: lobby.seats.some(({ id, mine }) => mine && id === line.seat),
    award: line.award,
    said: said[lobby.seats.findIndex(({ id }) => id === line.seat)],
  }));
  return finale(entries, {
    count: state.finale,
    tools: tools(table),
    actions: next(table, "evening.again", lobby.game_id !== null && gameLinks(table)),
  });
}

function main(label: string, picture: "again" | "forward", act: () => unknown) {
  return h("button", { class: "button primary big", ...onTap(act) }, icon(picture), label);
}

/** @param again The key of the button's words. */
function next(table: Table, again: string, lesser: Child) {
  const { lobby, state } = table;
  const home = h("a", { class: "button", ...linkTo("") }, icon("home"), t("app.home"));
  if (state.held)
    return [
      main(t("results.moved_on"), "forward", () => table.change({ eager: true })),
      h("div", { class: "lesser" }, lobby.game_id !== null && gameLinks(table), home),
    ];
  const toLobby = () =>
    moveOnOrAsk(table, t("results.lobby"), {
      type: lobby.stage === "lobby" ? "new_evening" : "back_to_lobby",
    });
  const play = lobby.may_run ? main(t(again), "again", () => start(table)) : h("p", {}, t("results.waiting"));
  const practice = practiceButton(table);
  return [
    practice ? h("div", { class: "play-or-practise" }, play, practice) : play,
    otherGameButtons(table),
    seatBar(table),
    h(
      "div",
      { class: "lesser" },
      lobby.seats.some((seat) => seat.usual_level) && rivalsButton(table, "rivals.next"),
      lobby.may_run && button(t("results.lobby"), toLobby, { icon: "sliders" }),
      lesser,
      home,
    ),
  ];
}

/** For a child alone. The hand shows the way there until they have been. */
function practiceButton(table: Table) {
  const { lobby, game } = table;
  if (!loneChild(table) || !game.practice) return null;
  const pointed = !practiceOf(whoPractises(), lobby.game).length;
  const props = { class: classes("button to-practice", { pointed }), ...linkTo(practiceQuery(lobby.game)) };
  return h("a", props, art("star"), t("home.practice"));
}

function gameLinks(table: Table) {
  const { game_id } = table.lobby;
  return [
    h("a", { class: "button", ...linkTo(replayLink(table, game_id)) }, icon("chart"), t("results.review")),
    h("a", { class: "button", ...edition.recordLink(String(game_id)) }, icon("save"), t("results.download")),
    houseRulesReminder(table),
  ];
}

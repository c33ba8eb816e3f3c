// The results and the evening's podium at a table, with what can be done next.

/** @import { Award, Result } from "../net/protocol" */
/** @import { Table } from "./index.js" */
import { saidBy } from "../chatter/state.js";
import { COVERS } from "../games/index.js";
import { classes, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { onTap } from "../lib/input.js";
import { linkTo, practiceQuery } from "../lib/navigation.js";
import { runsOf } from "../lib/progress.js";
import { art, button, icon, iconButton } from "../lib/widgets.js";
import { recordLink } from "../net/api.js";
import { openDisplay } from "../screens/display.js";
import { endEveningButton, otherGameButtons, replayLink, start } from "./between.js";
import { isCounting } from "./count.js";
import { finalists } from "./ending.js";
import { skipButton } from "./holder.js";
import { whoPractises } from "./identity.js";
import { invitationCorner } from "./invitation.js";
import { finale, results } from "./results.js";
import { stickerButton, stickerTray } from "./stickers.js";
import { seatBar } from "./strips.js";
import { tally } from "./tally.js";

/** @param {Table} table @param {Award | null} award */
function ifLoaded({ state }, award) {
  return award && state.awardsLoaded.includes(award.game) ? award : null;
}

/** @param {Table} table */
function tools(table) {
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

/** @param {Table} table @param {{ result: Result | null }} ending */
export function resultsView(table, ending) {
  const { lobby, state } = table;
  const awards = lobby.awards.map((award) => ifLoaded(table, award));
  const toFinale = () => table.dispatch({ type: "finale" });
  return results(
    table.game,
    ending,
    { seats: lobby.seats, said: saidBy(state.chatter, lobby.seats), awards },
    {
      count: state.results,
      tools: tools(table),
      tally: lobby.evening.games > 0 && tally(lobby.evening),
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

/** @param {Table} table */
export function finaleView(table) {
  const { lobby, state } = table;
  const said = saidBy(state.chatter, lobby.seats);
  const entries = finalists(lobby).map((line) => ({
    who: line,
    place: line.place,
    score: line.wins,
    mine: lobby.seats.some(({ id, mine }) => mine && id === line.seat),
    award: ifLoaded(table, line.award),
    said: said[lobby.seats.findIndex(({ id }) => id === line.seat)],
  }));
  return finale(entries, {
    count: state.finale,
    tools: tools(table),
    actions: next(table, "evening.again", lobby.game_id !== null && gameLinks(table)),
  });
}

/** @param {string} label @param {"again" | "forward"} picture @param {() => unknown} act */
function main(label, picture, act) {
  return h("button", { class: "button primary big", ...onTap(act) }, icon(picture), label);
}

/** @param {Table} table @param {string} again The key of the button's words. @param {import("../lib/dom.js").Child} lesser */
function next(table, again, lesser) {
  const { lobby, state } = table;
  const home = h("a", { class: "button", ...linkTo("") }, icon("home"), t("app.home"));
  if (state.held)
    return [
      main(t("results.moved_on"), "forward", () => table.change({ eager: true })),
      h("div", { class: "lesser" }, lobby.game_id !== null && gameLinks(table), home),
    ];
  const toLobby = () => table.moveOn({ type: lobby.stage === "lobby" ? "new_evening" : "back_to_lobby" });
  const play = lobby.may_run ? main(t(again), "again", () => start(table)) : h("p", {}, t("results.waiting"));
  const practice = practiceButton(table);
  return [
    practice ? h("div", { class: "play-or-practise" }, play, practice) : play,
    otherGameButtons(table),
    seatBar(table),
    h(
      "div",
      { class: "lesser" },
      lobby.may_run && button(t("results.lobby"), toLobby, { icon: "sliders" }),
      lesser,
      home,
    ),
  ];
}

/** For a child alone. The hand shows the way there until they have been. @param {Table} table */
function practiceButton({ lobby }) {
  const [child, ...others] = lobby.seats.filter((seat) => seat.face !== "bot");
  if (others.length || !child?.young || !child.mine || !COVERS[lobby.game].practice) return null;
  const pointed = !runsOf(whoPractises()).some(({ game }) => game === lobby.game);
  const props = { class: classes("button to-practice", { pointed }), ...linkTo(practiceQuery(lobby.game)) };
  return h("a", props, art("star"), t("home.practice"));
}

/** @param {Table} table */
function gameLinks(table) {
  const { game_id } = table.lobby;
  return [
    h("a", { class: "button", ...linkTo(replayLink(table, game_id)) }, icon("chart"), t("results.review")),
    h("a", { class: "button", ...recordLink(game_id) }, icon("save"), t("results.download")),
    table.house.reminder(),
  ];
}

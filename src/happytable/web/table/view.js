// Whichever of the lobby, the board and the results is due.

/** @import { Table } from "./index.js" */
import { h, part } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { iconButton } from "../lib/widgets.js";
import { notice } from "../screens/notice.js";
import { openRules } from "../screens/rules.js";
import { boardHolder, skipButton } from "./holder.js";
import { invitationCorner } from "./invitation.js";
import { lobbyView } from "./lobby.js";
import { afterGame, openMenu, pausedCover, requests, watcherBar } from "./menu.js";
import { results } from "./results.js";
import { companyOf } from "./store.js";

/** @param {Table} table */
export function tableView(table) {
  const offline = !table.state.online && h("div", { class: "request", role: "alert" }, t("app.reconnecting"));
  return [page(table), offline || requests(table)];
}

/** @param {Table} table */
function page(table) {
  const { game, state, lobby } = table;
  if (state.board === null) return state.way === "solo" ? notice(t("app.connecting")) : lobbyView(table);
  const ending = game.board.ending(state.board);
  if (ending) return results(game, ending, lobby.seats, afterGame(table));
  const [cover, company] = [pausedCover(table), companyOf(state)];
  const bar = h(
    "header",
    { class: "bar" },
    iconButton("menu", t("menu.title"), () => table.pauseDuring(openMenu(table))),
    h("h1", { class: "status" }, cover ? t("menu.paused") : game.board.status(state.board, company)),
    game.board.busy(state.board) && part(skipButton, table.dispatch),
    iconButton("book", t("rules.title"), () => table.pauseDuring(openRules(game))),
    state.screen && part(invitationCorner, lobby.code, state.invitation),
  );
  const board = boardHolder(game, { hidden: cover }, game.board.view(state.board, company, table.dispatch));
  return h(
    "div",
    { class: "game", key: lobby.game_id },
    bar,
    h("div", { class: "arena" }, board, cover),
    watcherBar(table),
  );
}

// Whichever of the lobby, the board and the results is due.

/** @import { Table } from "./index.js" */
import { classes, h, part } from "../lib/dom.js";
import { hearAgainButton } from "../lib/hear-again.js";
import { t } from "../lib/i18n.js";
import { sheet } from "../lib/sheets.js";
import { iconButton } from "../lib/widgets.js";
import { notice } from "../screens/notice.js";
import { finaleView, resultsView } from "./after.js";
import { claimRequest } from "./claims.js";
import { boardHolder, skipButton } from "./holder.js";
import { invitationCorner } from "./invitation.js";
import { lobbyView } from "./lobby.js";
import { openMenu } from "./menu.js";
import { stickerButton, stickerTray } from "./stickers.js";
import { companyOf } from "./store.js";
import { seatBar, stoppedCover } from "./strips.js";
import { tally } from "./tally.js";

/** @param {Table} table */
export function tableView(table) {
  const offline = !table.state.online && h("div", { class: "request", role: "alert" }, t("app.reconnecting"));
  return [page(table), offline || claimRequest(table)];
}

/** @param {Table} table */
function page(table) {
  const { game, state, lobby } = table;
  if (state.finale) return finaleView(table);
  if (state.board === null) return state.settingUp ? notice(t("app.connecting")) : lobbyView(table);
  const ending = game.board.ending(state.board);
  if (ending) return resultsView(table, ending);
  const [cover, company, busy] = [stoppedCover(table), companyOf(state), game.board.busy(state.board)];
  // A phone's bar has no room for this and the book, so the rules are then in the menu.
  const hearAgain = hearAgainButton();
  const bar = h(
    "header",
    { class: "bar" },
    iconButton(
      "menu",
      t("menu.title"),
      () => table.pauseDuring(openMenu(table)),
      !!hearAgain && table.house.any,
    ),
    // On opposite sides, so that a tap which comes too late for one cannot land on the other.
    !busy && recapButton(table),
    h("h1", { class: "status" }, cover ? t("menu.paused") : game.board.status(state.board, company)),
    busy && part(skipButton, table.dispatch),
    lobby.evening.games > 0 && part(tally, lobby.evening),
    table.inClass?.tool() ?? stickerButton(table),
    hearAgain || table.house.book(),
    state.screen && part(invitationCorner, lobby.code, state.invitation),
    stickerTray(table),
  );
  const board = boardHolder(game, { hidden: cover }, game.board.view(state.board, company, table.dispatch));
  return h(
    "div",
    { class: "game", key: lobby.game_id },
    bar,
    h("div", { class: "arena" }, board, cover),
    seatBar(table),
  );
}

/** @param {Table} table */
function recapButton(table) {
  const recap = () =>
    table.state.board !== null && table.game.board.recap?.(table.state.board, companyOf(table.state));
  const now = recap();
  if (!now) return null;
  const onclick = () => {
    table.dispatch({ type: "recapped" });
    sheet(t("recap.title"), () => h("div", { class: `game-${table.game.name}` }, (recap() || now).view()));
  };
  return h("button", { class: classes("recap", { missed: now.missed }), onclick }, t("recap.title"));
}

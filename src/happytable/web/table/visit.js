// A visit to a table: it connects, and has each game's files loaded before the table hears of that game.

/** @import { Game } from "../games/index.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { Notice } from "../net/protocol" */
import { loadCovers, loadGame } from "../games/index.js";
import { render } from "../lib/dom.js";
import { loadTexts, t } from "../lib/i18n.js";
import { refusalText, toast } from "../lib/messages.js";
import { reloadOnce, showAgain } from "../lib/navigation.js";
import { rememberTable } from "../lib/remembered.js";
import { closeSheets } from "../lib/sheets.js";
import { loadStyle } from "../lib/styles.js";
import { button } from "../lib/widgets.js";
import { Connection } from "../net/connection.js";
import { pocket } from "../net/edition.js";
import { socketTo } from "../net/socket.js";
import { joinForm } from "../screens/join.js";
import { notice } from "../screens/notice.js";
import { Table } from "./index.js";

const FOR_GOOD = ["no_such_table", "removed", "damaged"];

/** @param {string} name */
export async function loadAllFor(name) {
  const shared = [loadCovers(), loadTexts("chatter/"), loadStyle("chatter/chatter.css")];
  return (await Promise.all([loadGame(name), Promise.all(shared)]))[0];
}

/** @param {HTMLElement} root @param {string} code @param {boolean} screen */
export function openTable(root, code, screen) {
  /** @type {Table | null} */
  let table = null;
  /** @type {Record<string, Game>} */
  const games = {};
  /** What arrives while a game's files load. @type {Notice[] | null} */
  let early = null;
  let [closed, keptWaiting] = [false, false];
  const close = () => {
    closed = true;
    connection.close();
    table?.close();
  };
  /** @param {string} text @param {Child} [wayOn] */
  const giveUp = (text, wayOn) => {
    close();
    closeSheets();
    render(root, notice(text, wayOn));
  };
  /** @param {string} name */
  const load = async (name) => {
    const game = await loadAllFor(name).catch(() => null);
    if (closed) return;
    // A browser does not ask twice for a module that failed.
    const again = button(t("app.try_again"), () => location.reload(), { icon: "again", primary: true });
    if (!game) return giveUp(t("app.unreachable"), again);
    const heard = early ?? [];
    [games[name], early] = [game, null];
    for (const each of heard) hear(each);
    // A page that is still showing an ending lets the game go on later, by itself.
    if (keptWaiting && !table?.state.held) connection.send({ type: "linger", on: false });
    keptWaiting = false;
  };
  /** @param {Notice} heard */
  const hear = (heard) => {
    if (!early && heard.type === "lobby" && !games[heard.game]) {
      early = [];
      load(heard.game);
    }
    if (early && table && !keptWaiting && heard.type === "lobby" && heard.stage === "playing") {
      keptWaiting = true;
      connection.send({ type: "linger", on: true });
    }
    if (early) return void early.push(heard);
    if (heard.type === "lobby") table ??= new Table(root, connection, games, heard, screen);
    table?.hear(heard);
  };
  const connection = new Connection(
    (pocket?.transportTo ?? socketTo)(code),
    { screen, build: document.documentElement.dataset.build ?? "" },
    {
      hear,
      connected: (online) =>
        table ? table.change({ online }) : online || render(root, notice(t("app.reconnecting"))),
      refused(reason, final) {
        if (!final) return toast(refusalText(reason));
        if (FOR_GOOD.includes(reason.code)) rememberTable(code, null);
        const again = button(t("app.try_again"), showAgain, { icon: "again", primary: true });
        giveUp(refusalText(reason), reason.code === "no_such_table" ? !pocket && joinForm(code) : again);
      },
      outdated: reloadOnce,
    },
  );
  render(root, notice(t("app.connecting")));
  return close;
}

// A visit to a table: the link to it, and whichever of the lobby, the board and the results is due.

/** @import { Board, GameKit } from "../games/registry.js" */
/** @import { Command } from "../net/link.js" */
/** @import { Notice, Play, RoomInfo } from "../net/protocol" */
import { GAMES, loadGame } from "../games/registry.js";
import { classes, h, render } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { guideFocus } from "../kit/input.js";
import { announce, refusalText, toast } from "../kit/messages.js";
import { pref, setPref } from "../kit/prefs.js";
import { sound } from "../kit/sound.js";
import { iconButton, redrawSheets } from "../kit/widgets.js";
import { Link } from "../net/link.js";
import { errands } from "./errands.js";
import { usualIdentity } from "./identity.js";
import { Invitation } from "./invitation.js";
import { lobby } from "./lobby.js";
import { afterGame, openMenu, pausedCover, requests, watcherBar } from "./menu.js";
import { notice } from "./notice.js";
import { headline, results } from "./results.js";
import { openRules } from "./rules.js";

const TABLES_REMEMBERED = 2;

/** @param {HTMLElement} root @param {string} code @param {boolean} screen */
export function openTable(root, code, screen) {
  /** @type {Visit | null} */
  let visit = null;
  /** @type {Notice[]} */
  const early = [];
  let closed = false;
  const close = () => {
    closed = true;
    link.close();
    visit?.close();
  };
  /** @param {string} text */
  const giveUp = (text) => {
    close();
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    render(root, notice(text));
  };
  /** @param {RoomInfo} room */
  const arrive = async (room) => {
    const kit = await loadGame(room.game).catch(() => null);
    if (!kit) giveUp(t("app.unreachable"));
    if (!kit || closed) return;
    visit = new Visit(root, link, kit, room, screen);
    for (const heard of early) visit.hear(heard);
  };
  const link = new Link(
    { code: code.slice(0, 16), screen },
    {
      hear(heard) {
        if (visit) return visit.hear(heard);
        if (heard.type === "room" && !early.some(({ type }) => type === "room")) arrive(heard);
        early.push(heard);
      },
      connected: (up) => (visit ? visit.connected(up) : up || render(root, notice(t("app.reconnecting")))),
      refused(reason, final) {
        if (!final) return toast(refusalText(reason));
        rememberTable(code, null);
        giveUp(refusalText(reason));
      },
    },
  );
  render(root, notice(t("app.connecting")));
  return close;
}

/** For the home screen's way back. @param {string} code @param {{ game: string, screen: boolean } | null} table */
function rememberTable(code, table) {
  const others = pref("tables").filter((each) => each.code !== code);
  setPref("tables", [...(table ? [{ code, ...table }] : []), ...others].slice(0, TABLES_REMEMBERED));
}

export class Visit {
  /** @type {Array<number | null>} */
  roundTrips = [];
  watching = false;
  sitting = false;
  way = errands.way;
  /** @type {{ id: string, board: Board, finalView: any } | null} */
  #game = null;
  /** @type {{ text: string, skip?: () => void }} */
  #status = { text: "" };
  #online = true;
  #closed = false;
  /** @type {WakeLockSentinel | null} */
  #awake = null;

  /** @param {HTMLElement} root @param {Link} link @param {GameKit} kit @param {RoomInfo} room @param {boolean} screen */
  constructor(root, link, kit, room, screen) {
    this.root = root;
    this.link = link;
    this.kit = kit;
    this.room = room;
    this.screen = screen;
    this.invitation = new Invitation(room.code, () => this.draw());
    errands.way = null;
    if (this.way && (pref("kids") || (this.way === "shared" && kit.raced))) {
      this.ask({ type: "configure", settings: { options: { [GAMES[room.game].forChildren]: true } } });
    }
    if (this.way === "solo") {
      this.ask({ type: "sit", ...usualIdentity([]), name: pref("name") || t("seat.you") });
      for (let bots = 0; bots < 3; bots++) this.ask({ type: "add_bot", level: pref("level") });
      this.ask({ type: "start" }).then(() => (this.way = null));
    }
  }

  /** Resolves to whether it was done, and says why if not. @param {Command} command */
  async ask(command) {
    const refused = await this.link.send(command);
    if (refused) toast(refusalText(refused));
    this.draw();
    return !refused;
  }

  watch = () => {
    this.watching = true;
    this.draw();
  };

  /** @param {boolean} up */
  connected(up) {
    this.#online = up;
    this.draw();
  }

  /** @param {Notice} heard */
  hear(heard) {
    if (heard.type === "play") return this.#show(heard);
    if (heard.type === "hint") return this.#game?.board.hint?.(heard);
    if (heard.type === "ping") this.roundTrips = heard.round_trips;
    if (heard.type === "room") this.#enter(heard);
    this.#game?.board.seat(this.room, this.roundTrips);
    this.draw();
  }

  /** @param {RoomInfo} room */
  #enter(room) {
    this.room = room;
    const belongs = room.host || room.seats.some((seat) => seat.mine);
    rememberTable(
      room.code,
      belongs && room.stage !== "over" ? { game: room.game, screen: this.screen } : null,
    );
    if (this.#game?.id === room.game_id) return;
    this.#game?.board.close();
    this.#game = null;
    if (room.game_id === null) return;
    const surround = {
      send: this.link.send,
      /** @param {string} text @param {() => void} [skip] */
      status: (text, skip) => {
        if (text === this.#status.text && !skip === !this.#status.skip) return;
        this.#status = { text, skip };
        this.draw();
      },
      /** @param {any} view */
      finished: (view) => this.#finish(view),
    };
    this.#status = { text: "" };
    this.#game = { id: room.game_id, board: this.kit.board(surround, room), finalView: null };
  }

  /** @param {Play} play */
  #show(play) {
    if (this.#game?.id !== play.game_id) return;
    this.#game.board.show(play);
    // Only where the browser has it, which is not on plain http.
    if (!document.hidden && (this.#awake?.released ?? true)) {
      navigator.wakeLock?.request("screen").then(
        (lock) => (this.#awake = lock),
        () => {},
      );
    }
  }

  /** @param {any} view */
  #finish(view) {
    if (!this.#game || this.#game.finalView) return;
    this.#game.finalView = view;
    sound("win");
    announce(headline(view.result, this.room.seats));
    this.draw();
    guideFocus(this.root, ".results h1");
  }

  draw() {
    if (this.#closed) return;
    const offline = !this.#online && h("div", { class: "request", role: "alert" }, t("app.reconnecting"));
    this.root.classList.toggle("big-screen", this.screen);
    render(this.root, this.#page(), offline || requests(this));
    redrawSheets();
  }

  /** With only bots to keep waiting, reading costs no races. @param {HTMLDialogElement} dialog */
  #pauseDuring(dialog) {
    const { seats, paused, may_start, stage } = this.room;
    if (
      !this.kit.raced ||
      paused ||
      !may_start ||
      stage !== "playing" ||
      !seats.every((seat) => seat.mine || seat.bot)
    )
      return;
    this.link.send({ type: "pause", on: true });
    dialog.addEventListener("close", () => this.link.send({ type: "pause", on: false }));
  }

  #page() {
    const game = this.#game;
    if (!game) return this.way === "solo" ? notice(t("app.connecting")) : lobby(this);
    if (game.finalView) return results(this.kit, game.finalView, this.room.seats, afterGame(this));
    const cover = pausedCover(this);
    const { text, skip } = this.#status;
    const bar = h(
      "header",
      { class: "bar" },
      iconButton("menu", t("menu.title"), () => this.#pauseDuring(openMenu(this))),
      h("h1", { class: "status" }, cover ? t("menu.paused") : text),
      skip && iconButton("skip", t("app.skip"), skip),
      iconButton("book", t("rules.title"), () => this.#pauseDuring(openRules(this.room.game, this.kit))),
      this.screen && this.invitation.corner(),
    );
    const board = h("div", { class: classes("holder", { hidden: cover }), holds: game.board.element });
    return h(
      "div",
      { class: "game", key: game.id },
      bar,
      h("div", { class: "arena" }, board, cover),
      watcherBar(this),
    );
  }

  close() {
    this.#closed = true;
    clearTimeout(this.invitation.timer);
    this.#game?.board.close();
    this.#awake?.release();
  }
}

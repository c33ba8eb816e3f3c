// A table as its views know it: it joins the connection, the store and the view, and sends the lobby's commands.

/** @import { Game } from "../games/index.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { Connection } from "../net/connection.js" */
/** @import { Command, LobbyView, Notice, Reason } from "../net/protocol" */
/** @import { TableAction, TableState } from "./store.js" */
import { loadAwards } from "../games/index.js";
import { keepAwake } from "../lib/awake.js";
import { render } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { refusalText, toast } from "../lib/messages.js";
import { chosenLevel } from "../lib/people.js";
import { noteChildAtTheTable } from "../lib/prefs.js";
import { rememberLastTime, rememberPeople, rememberTable } from "../lib/remembered.js";
import { closeSheets, redrawSheets } from "../lib/sheets.js";
import { Store } from "../lib/store.js";
import { equal } from "../lib/values.js";
import { pocket } from "../net/edition.js";
import { errands } from "../screens/errands.js";
import { HouseRulesInForce } from "./house-rules.js";
import { fetchInvitation } from "./invitation.js";
import { everyone } from "./seats.js";
import { handicapsRestorer, setUp } from "./set-up.js";
import { arrive, update, wakeAt } from "./store.js";
import { tableView } from "./view.js";

/** @typedef {{ tool(): Child, afterGame(): Child }} InClass What a class puts in place of a table's own controls. */

/** What the views are handed: the state to read, and the ways to act. */
export class Table {
  #connection;
  #games;
  #restoreHandicaps;
  /** @type {Store<TableState, TableAction>} */
  #store;
  /** @type {{ command: Command, answer: Promise<Reason | null> } | null} */
  #lastAsked = null;
  #open = new AbortController();
  /** @type {(() => void) | null} */
  #letSleep = null;
  #lastShown = "";
  house = new HouseRulesInForce(this, () => this.#store.redraw());

  /**
   * @param {HTMLElement} root @param {Connection} connection
   * @param {Record<string, Game>} games It has a game before `hear` is told of it.
   * @param {LobbyView} lobby @param {boolean} screen
   * @param {InClass} [inClass]
   */
  constructor(root, connection, games, lobby, screen, inClass) {
    const { way, lastTime, houseRules } = errands;
    errands.way = errands.lastTime = null;
    this.inClass = inClass;
    this.#games = games;
    this.#connection = connection;
    this.#store = new Store(root, arrive(games, lobby, screen, way), {
      update: (state, action, moment) => update(games, state, action, moment),
      wakeAt: (state) => wakeAt(games, state),
      draw: () => {
        this.#followTheGameShown();
        this.#noteChildren();
        this.house.follow();
        render(root, tableView(this));
        redrawSheets();
      },
      send: connection.send,
      painted: (ms) => connection.noteDrawing(ms),
    });
    this.dispatch = this.#store.dispatch;
    this.#restoreHandicaps = handicapsRestorer(this, lastTime !== null);
    root.classList.toggle("big-screen", screen);
    const { signal } = this.#open;
    const away = () => this.dispatch({ type: "away" });
    document.addEventListener("visibilitychange", away, { signal });
    addEventListener("pagehide", away, { signal });
    document.addEventListener("visibilitychange", () => this.#waitForAChild(), { signal });
    // A sheet may have changed the player's own choices, which are not in the state.
    document.addEventListener("close", () => this.#store.redraw(), { signal, capture: true });
    addEventListener("voices", () => this.#store.redraw(), { signal });
    if (!pocket && !inClass) fetchInvitation(this, signal);
    const level = chosenLevel();
    if (lobby.owner && level && lobby.settings.level !== level)
      this.ask({ type: "configure", settings: { level } });
    if (way) setUp(this, way, lastTime, houseRules);
  }

  get game() {
    return this.#games[this.lobby.game];
  }

  get state() {
    return this.#store.state;
  }

  get lobby() {
    return this.#store.state.lobby;
  }

  /** @param {Partial<TableState>} changes */
  change(changes) {
    this.dispatch({ type: "change", changes });
  }

  /** Resolves to whether it was done, and says why if not. @param {Command} command */
  async ask(command) {
    // A double tap on a slow link asks once. Two bots may really be wanted, and are easily removed.
    const repeats = command.type !== "add_bot" && equal(this.#lastAsked?.command, command);
    const asked = (repeats && this.#lastAsked) || { command, answer: this.#connection.send(command) };
    this.#lastAsked = asked;
    const gameBefore = this.lobby.game_id;
    const refused = await asked.answer;
    if (this.#lastAsked === asked) this.#lastAsked = null;
    // Two people may tap Start at once.
    if (refused && !(command.type === "start" && this.lobby.game_id !== gameBefore))
      toast(command.type === "sticker" ? t("stickers.too_many") : refusalText(refused));
    // A switch that was refused goes back.
    this.#store.redraw();
    return !refused;
  }

  /** For a command that puts the last game away: whoever sends it has seen enough of the ending. @param {Command} command */
  async moveOn(command) {
    this.change({ eager: true });
    // The answer can overtake the next lobby, which waits for its game's files.
    if (!(await this.ask(command))) this.change({ eager: false });
  }

  /** With only bots to keep waiting, a pause costs nothing. Returns whether it began one. */
  #pauseIfAlone() {
    const { seats, paused, may_run, stage } = this.lobby;
    const alone = may_run && seats.every((seat) => seat.mine || seat.bot);
    if (!this.game.pausesForReading || !alone || paused || stage !== "playing") return false;
    this.#connection.send({ type: "pause", on: true });
    return true;
  }

  /** @param {HTMLDialogElement} dialog */
  pauseDuring(dialog) {
    if (this.#pauseIfAlone())
      dialog.addEventListener("close", () => this.#connection.send({ type: "pause", on: false }));
  }

  /** A child does not know to pause before putting the device down. */
  #waitForAChild() {
    if (document.hidden && this.lobby.seats.some((seat) => seat.young)) this.#pauseIfAlone();
  }

  /** @param {Notice} heard */
  hear(heard) {
    // On one device there is no round trip worth showing.
    if (!(pocket && heard.type === "ping")) this.dispatch(heard);
    if (heard.type !== "lobby") return;
    this.#remember();
    this.#restoreHandicaps(heard);
    this.#loadAwards(heard);
    if (this.inClass) return;
    if (heard.stage === "playing") rememberPeople(heard);
    if (heard.stage === "playing" && heard.owner) rememberLastTime(heard, this.state.screen);
    if (heard.stage !== "lobby" || this.state.screen) this.#letSleep ??= keepAwake();
  }

  close() {
    this.#open.abort();
    this.#store.close();
    this.#letSleep?.();
    noteChildAtTheTable(false);
  }

  #noteChildren() {
    const children = this.lobby.seats.filter((seat) => seat.young);
    noteChildAtTheTable(
      children.length > 0 || this.lobby.preset === "child" || Boolean(this.inClass),
      children.some((seat) => seat.mine),
    );
  }

  /** It goes by the game on the screen, since the table may have moved on while an ending is showing. */
  #remember() {
    const { lobby, screen } = this.state;
    if (this.inClass) return;
    const seated = everyone(this).some((seat) => seat.mine || seat.mine_to_take_back);
    // A big screen's tab is not told of its device's seats, and must not make Home forget them.
    if (lobby.owner || seated)
      rememberTable(lobby.code, { game: lobby.game, screen, lastSeen: lobby.game_id });
    else if (!screen) rememberTable(lobby.code, null);
  }

  /** A sheet would hide a new game or an ending. Only a latecomer's form stays open. */
  #followTheGameShown() {
    const [{ game, game_id }, { results, finale }] = [this.lobby, this.state];
    const shown = `${game} ${game_id} ${!results} ${!finale}`;
    if (shown === this.#lastShown) return;
    this.#lastShown = shown;
    closeSheets("lasting");
    this.#remember();
  }

  /** The results do without an award whose words cannot be loaded, until the next lobby. @param {LobbyView} lobby */
  async #loadAwards({ awards, evening }) {
    const games = [...awards, ...evening.standings.map(({ award }) => award)].flatMap(
      (award) => award?.game ?? [],
    );
    for (const game of new Set(games)) {
      if (this.state.awardsLoaded.includes(game)) continue;
      await loadAwards(game).then(
        () => this.change({ awardsLoaded: [...this.state.awardsLoaded, game] }),
        () => {},
      );
    }
  }
}

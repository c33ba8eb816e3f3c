// A table's house rules: choosing them, and seeing that everyone is told of them.

/** @import { Change } from "../lib/house-rules.js" */
/** @import { HouseRules } from "../screens/house-rules/index.js" */
/** @import { Table } from "./index.js" */
import { fetchHouseRules, houseRulesButton, shorterChip } from "../lib/house-rules.js";
import { t } from "../lib/i18n.js";
import { toast } from "../lib/messages.js";
import { equal } from "../lib/values.js";
import { button, iconButton } from "../lib/widgets.js";
import { openRules } from "../screens/rules.js";

export class HouseRulesInForce {
  #table;
  #redraw;
  /** By game. @type {Record<string, HouseRules>} */
  #loaded = {};
  /** A failure is tried again with the next lobby. @type {object | null} */
  #triedAt = null;
  /** @type {string | null} */
  #toldOf = null;

  /** @param {Table} table @param {() => void} redraw */
  constructor(table, redraw) {
    this.#table = table;
    this.#redraw = redraw;
  }

  get #options() {
    return this.#table.lobby.house_rules;
  }

  get any() {
    return Object.keys(this.#options).length > 0;
  }

  /** Null if there are none, or until their words have arrived. */
  get #words() {
    return (this.any && this.#loaded[this.#table.lobby.game]) || null;
  }

  /** Before each drawing. Whoever comes to a game in play is told, since they may not have seen the lobby. */
  follow() {
    const { lobby } = this.#table;
    if (this.any && !this.#words && this.#triedAt !== lobby) {
      this.#triedAt = lobby;
      this.#load().then(this.#redraw, () => {});
    }
    if (!this.#words || lobby.stage !== "playing" || this.#toldOf === lobby.game_id) return;
    this.#toldOf = lobby.game_id;
    this.#words.tell(this.#options);
  }

  async #load() {
    const { game } = this.#table.lobby;
    this.#loaded[game] = await fetchHouseRules(game);
  }

  /** The box's rules alone would mislead, so without the words it shows nothing. */
  openRules() {
    if (!this.any || this.#words)
      return this.#table.pauseDuring(openRules(this.#table.game, this.#options, this.#words));
    toast(t("app.unreachable"));
    this.#triedAt = null;
    this.#redraw();
  }

  book() {
    return iconButton("book", t("rules.title"), () => this.openRules(), this.any);
  }

  /** What differs from the box. */
  card() {
    return this.#words?.card(this.#options);
  }

  /** For the results and the menu, to show what is being played by. */
  reminder() {
    return this.any && button(t("house.title"), () => this.openRules(), { icon: "book" });
  }

  get #change() {
    const { may_run, stage } = this.#table.lobby;
    /** Only what differs is sent, so that two people cannot undo each other. @type {Change} */
    const change = (after, before) => {
      const names = Object.keys({ ...before, ...after }).filter((name) => !equal(before[name], after[name]));
      const options = Object.fromEntries(names.map((name) => [name, after[name] ?? null]));
      return this.#table.ask({ type: "house_rules", options });
    };
    return may_run && stage === "lobby" ? change : null;
  }

  shorterChip() {
    return this.#change && shorterChip(this.#table.lobby.game, this.#options, this.#change);
  }

  button() {
    return (
      !this.#table.inClass && houseRulesButton(this.#table.lobby.game, () => this.#options, this.#change)
    );
  }
}

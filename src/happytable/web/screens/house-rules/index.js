// House rules: what differs from the box, in words, and the sheet that changes it. Only games that have some load it.

/** @import { Options } from "../../games/index.js" */
import { loadCovers } from "../../games/index.js";
import { h } from "../../lib/dom.js";
import { loadTexts, t } from "../../lib/i18n.js";
import { toast } from "../../lib/messages.js";
import { loadStyle } from "../../lib/styles.js";
import { equal } from "../../lib/values.js";
import { openSheet } from "./sheet.js";

/**
 * One of the rules' options, as the engine describes it. `values` are the words, or the least and most of a number.
 * @typedef {{ usual: any, kind: string, values: any[], lengths: number[], house: boolean }} Option
 */

/**
 * A game's folder `house-rules`. Its texts name each option as `GAME.house.NAME`. Its functions get every option.
 * @typedef {object} Wording
 * @property {Record<string, Option>} options
 * @property {(name: string, all: any) => string} difference A sentence on an option that is not as in the box.
 * @property {(all: any, changed: (...names: string[]) => boolean) => Record<string, string | false>} reworded
 * The lines of the rules page that no longer hold, by their keys. Those that are false stay.
 */

export class HouseRules {
  /** @param {string} game @param {Wording} wording */
  constructor(game, wording) {
    this.game = game;
    this.wording = wording;
  }

  /** With the box's value for each that is left out. Storage may hold anything, so a misshapen one is too. @param {Options} options @returns {Options} */
  all(options) {
    const entries = Object.entries(this.wording.options).map(([name, { usual, house }]) => [
      name,
      house && options[name]?.constructor === usual.constructor ? options[name] : usual,
    ]);
    return Object.fromEntries(entries);
  }

  /** Only those that are not as in the box. @param {Options} options @returns {Options} */
  changes(options) {
    const all = Object.entries(this.all(options));
    return Object.fromEntries(all.filter(([name, value]) => !equal(value, this.wording.options[name].usual)));
  }

  /** @param {Options} options */
  differences(options) {
    return Object.keys(this.changes(options)).map((name) => this.wording.difference(name, this.all(options)));
  }

  /** @param {Options} options */
  list(options) {
    return h(
      "ul",
      { class: "differences" },
      this.differences(options).map((line) => h("li", {}, line)),
    );
  }

  /** The same, under a heading, for everyone at a table. @param {Options} options */
  card(options) {
    return h("div", { class: "house-rules" }, h("h3", {}, t("house.differs")), this.list(options));
  }

  /** In a toast. It covers part of the board, so it goes as soon as the player acts. @param {Options} options */
  tell(options) {
    const lines = this.differences(options);
    const text =
      lines.length > 2
        ? t("house.many", { first: lines[0], count: lines.length - 1 })
        : t("house.few", { lines: lines.join(" ") });
    toast(text);
    const note = document.getElementById("toast");
    const shown = note?.textContent;
    const dismiss = () => note?.textContent === shown && note?.replaceChildren();
    addEventListener("pointerdown", dismiss, { once: true, capture: true });
  }

  /** @param {Options} options */
  reworded(options) {
    const changes = this.changes(options);
    return this.wording.reworded(this.all(options), (...names) => names.some((name) => name in changes));
  }

  /**
   * Without `change` they can be read, kept and shared. A promise from it keeps the new ones showing until it settles.
   * @param {() => Options} current @param {import("../../lib/house-rules.js").Change | null} change @param {string[]} [only]
   */
  open(current, change, only) {
    return openSheet(this, current, change, only);
  }
}

/** @param {string} game */
export async function loadHouseRules(game) {
  const [{ wording }] = await Promise.all([
    import(`../../games/${game}/house-rules/index.js`),
    loadCovers(),
    loadTexts(`games/${game}/house-rules/`),
    loadTexts("screens/house-rules/"),
    loadStyle("screens/house-rules/house-rules.css"),
  ]);
  return new HouseRules(game, wording);
}

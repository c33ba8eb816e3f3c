// House rules: what differs from the box, in words.

import { h } from "../../lib/dom";
import { list, t } from "../../lib/i18n";
import { toast } from "../../lib/messages";
import { equal } from "../../lib/values";

/** The rules' own, as in a record. */
export type Options = Record<string, any>;

/** One of the rules' options, as the engine describes it. `values` are the words, or the least and most of a number. */
export type Option = { usual: any; kind: string; values: any[]; lengths: number[]; house: boolean };

/** A game's folder `house-rules`. Its texts name each option as `GAME.house.NAME`. Its functions get every option. */
export type Wording = {
  options: Record<string, Option>;
  /** The house rules of a shorter game. */
  shorter?: Options;
  /** A sentence on an option that is not as in the box. */
  difference: (name: string, all: any) => string;
  /** The lines of the rules page that no longer hold, by their keys. Those that are false stay. */
  reworded: (all: any, changed: (...names: string[]) => boolean) => Record<string, string | false>;
};

export class HouseRules {
  readonly game: string;
  readonly wording: Wording;

  constructor(game: string, wording: Wording) {
    this.game = game;
    this.wording = wording;
  }

  /** With the box's value for each that is left out. Storage may hold anything, so a misshapen one is too. */
  all(options: Options): Options {
    const entries = Object.entries(this.wording.options).map(([name, { usual, house }]) => [
      name,
      house && options[name]?.constructor === usual.constructor ? options[name] : usual,
    ]);
    return Object.fromEntries(entries);
  }

  /** Only those that are not as in the box. */
  changes(options: Options): Options {
    const all = Object.entries(this.all(options));
    return Object.fromEntries(all.filter(([name, value]) => !equal(value, this.wording.options[name].usual)));
  }

  differences(options: Options) {
    return Object.keys(this.changes(options)).map((name) => this.wording.difference(name, this.all(options)));
  }

  /** For an option that the engine has refused: what it may be, if there is such a house rule. */
  whyRefused(name: string) {
    const option = this.wording.options[name];
    if (!option?.house) return t("house.bad.unknown");
    const key = `${this.game}.house.${name}`;
    const { kind, values, lengths } = option;
    const fixed = kind === "numbers" && lengths[0] === lengths[1];
    return t(`house.bad.${kind}${fixed ? ".fixed" : ""}`, {
      rule: t(key),
      words: kind === "word" && list(values.map((word) => t(`${key}.${word}`))),
      least: values[0],
      most: values[1],
      shortest: lengths[0],
      longest: lengths[1],
    });
  }

  list(options: Options) {
    return h(
      "ul",
      { class: "differences" },
      this.differences(options).map((line) => h("li", {}, line)),
    );
  }

  /** The same, under a heading, for everyone at a table. */
  card(options: Options) {
    return h("div", { class: "house-rules" }, h("h3", {}, t("house.differs")), this.list(options));
  }

  /** In a toast. It covers part of the board, so it goes as soon as the player acts. */
  tell(options: Options) {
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

  reworded(options: Options) {
    const changes = this.changes(options);
    return this.wording.reworded(this.all(options), (...names) => names.some((name) => name in changes));
  }
}

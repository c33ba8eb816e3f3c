// A field for each of a game's house rules. Each offers only what the engine allows.

/** @import { Option } from "./index.js" */
import { classes, h } from "../../lib/dom.js";
import { list, t } from "../../lib/i18n.js";
import { equal, replaced } from "../../lib/values.js";
import { choice, toggle } from "../../lib/widgets.js";

/** @param {number[]} range @returns {Array<[number, string]>} */
function numbers([least, most]) {
  return Array.from({ length: most - least + 1 }, (_, index) => [least + index, String(least + index)]);
}

/** @param {string} key @param {Option} option @param {any} value @param {((value: any) => unknown) | null} change */
export function field(key, option, value, change) {
  const changed = !equal(value, option.usual);
  return h("div", { class: classes("house-rule", { changed }) }, control(key, option, value, change));
}

/** @type {(...given: Parameters<typeof field>) => import("../../lib/dom.js").Child} */
function control(key, option, value, change) {
  const { kind, values, usual } = option;
  if (kind === "switch") return toggle(t(key), value, change);
  if (kind === "word") {
    const words = values.map((word) => /** @type {[string, string]} */ ([word, t(`${key}.${word}`)]));
    return choice(t(key), words, value, change);
  }
  const note = t("house.usual", { value: list([usual].flat().map(String)) });
  if (kind === "number") return choice(t(key), numbers(values), value, change, note);
  return h(
    "fieldset",
    {},
    h("legend", {}, t(key), h("small", {}, note)),
    h("div", { class: "numbers" }, numberChoices(key, option, value, change)),
  );
}

/** A list that may be shorter is shown filled up with noughts. @type {(...given: Parameters<typeof field>) => import("../../lib/dom.js").Child} */
function numberChoices(key, { values, lengths: [shortest, longest] }, value, change) {
  const filled = Array.from({ length: longest }, (_, index) => value[index] ?? 0);
  /** @param {number[]} each @returns {number[]} */
  const trimmed = (each) => (each.length > shortest && !each.at(-1) ? trimmed(each.slice(0, -1)) : each);
  return filled.map((number, index) =>
    choice(
      t(`${key}.${index + 1}`),
      numbers(values),
      number,
      change && ((chosen) => change(trimmed(replaced(filled, index, chosen)))),
    ),
  );
}

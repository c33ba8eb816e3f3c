// A field for each of a game's house rules. Each offers only what the engine allows.

import { classes, h } from "../../lib/dom";
import { list, t } from "../../lib/i18n";
import { equal, replaced } from "../../lib/values";
import { choice, toggle } from "../../lib/widgets";
import type { Option } from "./index";

function numbers([least, most]: number[]): Array<[number, string]> {
  return Array.from({ length: most - least + 1 }, (_, index) => [least + index, String(least + index)]);
}

export function field(key: string, option: Option, value: any, change: ((value: any) => unknown) | null) {
  const changed = !equal(value, option.usual);
  return h("div", { class: classes("house-rule", { changed }) }, control(key, option, value, change));
}

function control(key: string, option: Option, value: any, change: ((value: any) => unknown) | null) {
  const { kind, values, usual } = option;
  if (kind === "switch") return toggle(t(key), value, change);
  if (kind === "word") {
    const words = values.map((word) => [word, t(`${key}.${word}`)] as [string, string]);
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

/** A list that may be shorter is shown filled up with noughts. */
function numberChoices(
  key: string,
  { values, lengths: [shortest, longest] }: Option,
  value: any,
  change: ((value: any) => unknown) | null,
) {
  const filled = Array.from({ length: longest }, (_, index) => value[index] ?? 0);
  const trimmed = (each: number[]): number[] =>
    each.length > shortest && !each.at(-1) ? trimmed(each.slice(0, -1)) : each;
  return filled.map((number, index) =>
    choice(
      t(`${key}.${index + 1}`),
      numbers(values),
      number,
      change && ((chosen) => change(trimmed(replaced(filled, index, chosen)))),
    ),
  );
}

// The one-tap choice of a shorter game.

import { h } from "../../lib/dom";
import { t } from "../../lib/i18n";
import { icon } from "../../lib/widgets";
import type { HouseRules, Options } from "./index";

export type Change = (after: Options, before: Options) => unknown;

export function shorterChip(house: HouseRules | undefined, options: Options, change: Change) {
  const shorter = house?.wording.shorter;
  if (!shorter) return null;
  const on = Object.keys(shorter).every((name) => name in options);
  const others = Object.fromEntries(Object.entries(options).filter(([name]) => !(name in shorter)));
  const onclick = () => change(on ? others : { ...others, ...shorter }, options);
  return h(
    "button",
    { class: "chip", "aria-pressed": on, "data-means": String(on), onclick },
    icon("hourglass"),
    t("house.shorter"),
  );
}

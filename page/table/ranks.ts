// A person's rank in a game, as a rosette with its name.

import { h } from "../lib/dom";
import { t } from "../lib/i18n";
import type { Game } from "./game";

/** A file may hold any number. */
export function rankName({ name, rivals }: Game, rank: number) {
  return t(`${name}.rank.${Math.min(rank, rivals?.ladder.ranks.length ?? 0)}`);
}

export function rosette(rank: number) {
  return h(
    "span",
    { class: `art rosette ranked${rank ? "" : " unwon"}`, "aria-hidden": true },
    h("b", {}, rank || ""),
  );
}

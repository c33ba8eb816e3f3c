// The evening so far: who has won how many games.

import { classes, h } from "../../lib/dom";
import { t } from "../../lib/i18n";
import { nameOf, portraitOf } from "../../lib/people";
import type { EveningView } from "../../lib/protocol";
import { art } from "../../lib/widgets";

const MAX_STARS = 3;

/** With a faint star for each win that is still needed. */
export function stars(wins: number, target: number) {
  const room = Math.max(wins, target);
  const drawn =
    room > MAX_STARS || room === 0
      ? [art(classes("star", { unwon: !wins })), target ? `${wins}/${target}` : wins]
      : Array.from({ length: room }, (_, index) => art(classes("star", { unwon: index >= wins })));
  return h("span", { class: "stars", role: "img", "aria-label": t("evening.wins", { count: wins }) }, drawn);
}

export function tally({ games, target, standings }: EveningView) {
  const lines = standings.map((line) =>
    h(
      "li",
      { title: nameOf(line) },
      portraitOf(line),
      h("span", { class: "unseen" }, nameOf(line)),
      stars(line.wins, target),
    ),
  );
  const title = target ? t("evening.first_to", { count: target }) : t("evening.so_far", { count: games });
  return h("section", { class: "tally" }, h("h2", {}, title), h("ul", {}, lines));
}

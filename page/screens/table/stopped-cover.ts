// The cover over a board while the game is stopped.

import { classes, h } from "../../lib/dom";
import { listWithAnd, t } from "../../lib/i18n";
import { nameOf } from "../../lib/people";
import { inAChildsHands } from "../../lib/prefs";
import { icon } from "../../lib/widgets";
import type { Table } from "./controls";
import { whyStopped } from "./state";

export function stoppedCover(table: Table) {
  const { lobby } = table;
  const why = whyStopped(table.state);
  if (!why) return null;
  const resume = () => table.ask({ type: "pause", on: false });
  const names = listWithAnd(lobby.seats.filter((seat) => seat.lingering).map(nameOf));
  return h(
    "div",
    { class: "cover" },
    icon("pause"),
    h("h2", {}, t("menu.paused")),
    why === "paused" && lobby.may_run
      ? h(
          "button",
          { class: classes("button primary", { pointed: inAChildsHands() }), onclick: resume },
          icon("play"),
          t("menu.resume"),
        )
      : h("p", {}, t(`stopped.${why}`, { names })),
  );
}

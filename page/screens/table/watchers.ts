// Those who are at the table without a seat, and those whom the host has removed.

import { h } from "../../lib/dom";
import { t } from "../../lib/i18n";
import { shownName } from "../../lib/people";
import { confirmThen } from "../../lib/sheets";
import { button, icon, iconButton } from "../../lib/widgets";
import type { Table } from "./controls";
import { namesOf } from "./seats";

/** A watcher has no name, so a few characters of its id tell one from another. */
export function watcherName(id: string, screen = false) {
  return t(screen ? "watch.screen" : "watch.name", { id: id.slice(0, 3).toUpperCase() });
}

export function watcherList(table: Table) {
  const { watchers, removed, acts_as_host, host, me } = table.lobby;
  const watching = watchers.map(({ id, screen, may_take_back }) => {
    const name = watcherName(id, screen);
    const [label, hadASeat] = [t("watch.remove", { name }), may_take_back.length > 0];
    const remove = () => table.ask({ type: "remove_watcher", watcher: id });
    const tag =
      id === me ? t("seat.you") : hadASeat && t("watch.had_seat", { names: namesOf(table, may_take_back) });
    return h(
      "li",
      { key: id },
      icon(screen ? "tv" : "eye"),
      h("span", {}, name, tag && h("small", {}, tag)),
      hadASeat
        ? host && iconButton("close", label, () => confirmThen(t("watch.remove.sure"), label, remove))
        : acts_as_host && iconButton("close", label, remove),
    );
  });
  const sentAway = removed.map(({ id, name }) =>
    h(
      "li",
      { key: id },
      icon("pass"),
      h(
        "span",
        {},
        h("bdi", {}, name ? shownName(name) : watcherName(id)),
        h("small", {}, t("watch.removed")),
      ),
      button(t("watch.let_back"), () => table.ask({ type: "let_back", watcher: id })),
    ),
  );
  return watching.length + sentAway.length > 0 && h("ul", { class: "people watchers" }, watching, sentAway);
}

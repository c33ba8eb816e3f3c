// Those who are at the table without a seat, and those whom the host has removed.

/** @import { Table } from "./index.js" */
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { shownName } from "../lib/people.js";
import { confirmThen } from "../lib/sheets.js";
import { button, icon, iconButton } from "../lib/widgets.js";
import { namesOf } from "./seats.js";

/** A watcher has no name, so a few characters of its id tell one from another. @param {string} id */
export function watcherName(id, screen = false) {
  return t(screen ? "watch.screen" : "watch.name", { id: id.slice(0, 3).toUpperCase() });
}

/** @param {Table} table */
export function watcherList(table) {
  const { watchers, removed, host, owner, me } = table.lobby;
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
        ? owner && iconButton("close", label, () => confirmThen(t("watch.remove.sure"), label, remove))
        : host && iconButton("close", label, remove),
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

// Home's list of finished games.

import { h } from "../../lib/dom.js";
import { dateAndTime, list, t } from "../../lib/i18n.js";
import { toast } from "../../lib/messages.js";
import { go, linkTo } from "../../lib/navigation.js";
import { shownName } from "../../lib/people.js";
import { token } from "../../lib/prefs.js";
import { confirmThen } from "../../lib/sheets.js";
import { art, button, iconButton, jsonPicker, titled } from "../../lib/widgets.js";
import { api } from "../../net/api.js";
import { pocket } from "../../net/edition.js";
import { errands } from "../errands.js";
import { openSpareKey } from "../spare-key.js";

/** @typedef {{ id: string, ended: number, game: string, players: string[], seat: number | null, result: { winners: number[] } }} Past */

/** Returns its view. @param {() => void} redraw @param {() => void} forgotten */
export function pastGames(redraw, forgotten) {
  /** @type {{ games: Past[], more: boolean }} */
  let listed = { games: [], more: false };

  async function listMore() {
    const shown = listed.games;
    const next = await api("my_games", { token: token(), after: shown.at(-1)?.id });
    // A double tap asks for the same games twice.
    if (shown === listed.games) listed = { games: [...shown, ...next.games], more: next.more };
    redraw();
  }

  /** @param {Past} game */
  async function forget(game) {
    await api("forget_game", { token: token(), game: game.id });
    listed = { ...listed, games: listed.games.filter((each) => each !== game) };
    forgotten();
    redraw();
  }

  /** @param {Error} error */
  const explain = (error) => toast(error.message);
  listMore().catch(() => {});
  return () =>
    h(
      "section",
      { class: "stack" },
      h("h3", {}, t("home.past")),
      listed.games.length > 0
        ? h(
            "ul",
            { class: "past" },
            listed.games.map((game) => row(game, () => forget(game).catch(explain))),
          )
        : h("p", { class: "note" }, t("home.past.none")),
      listed.more && button(t("home.past.more"), () => listMore().catch(explain)),
      h(
        "div",
        { class: "row" },
        jsonPicker("chart", t("home.open_record"), openRecord),
        button(t("key.title"), pocket?.openBackups ?? openSpareKey, { icon: "key" }),
      ),
    );
}

/** @param {Past} game @param {() => void} forget */
function row({ id, ended, game, players, seat, result }, forget) {
  const names = players.map(shownName);
  const winners = result.winners.map((winner) => names[winner]);
  return h(
    "li",
    { key: id },
    h(
      "a",
      { class: "way", ...linkTo(`?replay=${id}${seat === null ? "" : `&seat=${seat}`}`) },
      art(`emblem game-${game}`),
      titled(
        t("results.won", { count: winners.length, names: list(winners) }),
        `${dateAndTime(ended)} · ${list(names)}`,
      ),
    ),
    iconButton("close", t("home.forget"), () => confirmThen(t("home.forget.sure"), t("home.forget"), forget)),
  );
}

/** @param {File} record */
function openRecord(record) {
  errands.record = record;
  go("?replay=file");
}

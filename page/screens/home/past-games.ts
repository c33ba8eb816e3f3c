// Home's list of finished games.

import { edition } from "../../editions/index";
import { h } from "../../lib/dom";
import { dateAndTime, list, t } from "../../lib/i18n";
import { toast } from "../../lib/messages";
import { linkTo } from "../../lib/navigation";
import { openFile } from "../../lib/opening-files";
import { nameOf } from "../../lib/people";
import { runIdOf } from "../../lib/progress";
import type { FinishedGame } from "../../lib/protocol";
import { knownPeople, seatsOfGame } from "../../lib/remembered";
import type { Run } from "../../lib/runs";
import { confirmThen } from "../../lib/sheets";
import { art, button, iconButton, jsonPicker, titled } from "../../lib/widgets";
import type { Home } from "./state";

export async function listMoreGames({ state, dispatch }: Home) {
  const after = state.past.games;
  dispatch({ type: "games", after, page: await edition.request("my_games", { after: after.at(-1)?.id }) });
}

export function pastGames(home: Home) {
  const listed = home.state.past;
  const runs = knownPeople().flatMap((person) => person.runs);
  const explain = (error: Error) => toast(error.message);

  async function open(file: File) {
    const outcome = await openFile(file, "record", edition.openBackup);
    if (outcome) toast(outcome);
  }

  async function forget({ id }: FinishedGame) {
    await edition.request("forget_game", { game: id });
    home.dispatch({ type: "forgotten", id });
    home.loadTables();
  }

  return h(
    "section",
    { class: "stack" },
    h("h3", {}, t("home.past")),
    listed.games.length > 0
      ? h(
          "ul",
          { class: "past" },
          listed.games.map((game) => row(game, runs, () => forget(game).catch(explain))),
        )
      : h("p", { class: "note" }, t("home.past.none")),
    listed.more && button(t("home.past.more"), () => listMoreGames(home).catch(explain)),
    h(
      "div",
      { class: "row" },
      jsonPicker("chart", t("home.open_record"), open),
      button(t("key.title"), edition.openMyThings, { icon: "key" }),
      edition.openRecovery && button(t("past.title"), edition.openRecovery, { icon: "again" }),
    ),
  );
}

function row({ id, ended, game, players, seat, result }: FinishedGame, runs: Run[], forget: () => void) {
  const names = seatsOfGame(id, players, seat).seats.map(nameOf);
  const winners = result.winners.map((winner) => names[winner]);
  const uncounted = runs.find((run) => run.id === runIdOf(id))?.report?.uncounted;
  return h(
    "li",
    { key: id },
    h(
      "a",
      { class: "way", ...linkTo(`?replay=${id}${seat === null ? "" : `&seat=${seat}`}`) },
      art(`emblem game-${game}`),
      titled(
        t("results.won", { count: winners.length, names: list(winners) }),
        [dateAndTime(ended), list(names), uncounted && t(`progress.uncounted.${uncounted}`)]
          .filter(Boolean)
          .join(" · "),
      ),
    ),
    iconButton("close", t("home.forget"), () => confirmThen(t("home.forget.sure"), t("home.forget"), forget)),
  );
}

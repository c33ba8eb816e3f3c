// Between a table and its people's progress: their skills go to it, and its reports come back.

import { h } from "../../lib/dom";
import { identityOf, type Someone } from "../../lib/history";
import { t } from "../../lib/i18n";
import { toast } from "../../lib/messages";
import { nameOf } from "../../lib/people";
import { pref, setPref } from "../../lib/prefs";
import { gamesOf, keepGame, rankOf, runIdOf, skillOf } from "../../lib/progress";
import type { LobbyView, SeatView } from "../../lib/protocol";
import { personAt } from "../../lib/recent-tables";
import { knownPeople } from "../../lib/remembered";
import { rankName, rosette } from "../../table/ranks";
import { openProgressSheet } from "../practice/progress";
import type { Table } from "./controls";

const MAX_COUNTED = 200;

const isCounted = ({ game_id }: LobbyView) => pref("counted").includes(runIdOf(String(game_id)));

function personIn({ code }: LobbyView, seat: SeatView): Someone {
  return personAt(code, seat, knownPeople()) ?? identityOf(seat);
}

/** Returns what to call with each new lobby. A seat that was claimed keeps the skill that it came with. */
export function skillTeller(table: Table) {
  const told = new Map<string, string>();
  return (lobby: LobbyView) => {
    // Until the last game is in the device's history, the table knows better.
    const between = lobby.stage === "lobby" || (lobby.stage === "over" && isCounted(lobby));
    const undealt = table.inClass ? [] : [...(between ? lobby.seats : []), ...lobby.waiting];
    for (const seat of undealt.filter(({ mine, claimed }) => mine && !claimed)) {
      const skill = skillOf(personIn(lobby, seat), lobby.game, seat.young);
      const [whose, news] = [`${lobby.game} ${seat.id}`, JSON.stringify([lobby.game_id, seat.young, skill])];
      if (told.get(whose) !== news) table.tell({ type: "set_seat", seat: seat.id, skill });
      told.set(whose, news);
    }
  };
}

/** Only once, or progress that has been erased would come back with a look at the results. */
export function keepReports(lobby: LobbyView) {
  const { game, game_id, seats, reports } = lobby;
  if (!game_id || !reports.some(Boolean) || isCounted(lobby)) return;
  const saved = reports.map(
    (report, seat) => !report || keepGame(personIn(lobby, seats[seat]), game, game_id, report),
  );
  setPref("counted", [runIdOf(game_id), ...pref("counted")].slice(0, MAX_COUNTED));
  if (!saved.every(Boolean)) toast(t("progress.unsaved"));
}

type Ranks = ReturnType<typeof ranksAt>;

/** By seat. */
export function ranksAt({ lobby, game }: Table) {
  return lobby.reports.map((report, seat) => {
    if (!report || !game.rivals) return null;
    const person = personIn(lobby, lobby.seats[seat]);
    const games = gamesOf(person, game.name, report.young);
    const earlier = games.filter(({ id }) => id !== runIdOf(String(lobby.game_id)));
    return { report, person, rank: rankOf(games), isNew: rankOf(games) > rankOf(earlier) };
  });
}

/** By seat, for the results: each player's rank, or why the game does not count. */
export function rankNotes(table: Table, ranks: Ranks) {
  return ranks.map((found) => {
    if (!found) return null;
    const { report, person, rank } = found;
    if (report.uncounted) return h("small", {}, t(`progress.uncounted.${report.uncounted}`));
    const onclick = () => openProgressSheet(table.game, person, report.young);
    return h("button", { class: "chip rank-chip", onclick }, rosette(rank), rankName(table.game, rank));
  });
}

export function newRanks(table: Table, ranks: Ranks) {
  return ranks.map((found, seat) => {
    const words = found?.isNew && {
      name: nameOf(table.lobby.seats[seat]),
      rank: rankName(table.game, found.rank),
    };
    return words && h("p", { class: "new-rank" }, h("span", { class: "tag" }, t("progress.rank.new", words)));
  });
}

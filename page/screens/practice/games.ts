// The part of a person's progress that comes from games: their rank, their figures and their latest results.

import { type Child, h } from "../../lib/dom";
import { median } from "../../lib/figures";
import { t } from "../../lib/i18n";
import { type Played, rankOf } from "../../lib/progress";
import { art } from "../../lib/widgets";
import type { Game } from "../../table/game";
import { rankName, rosette } from "../../table/ranks";
import { bestsList, shortDate, speedChart } from "./chart";

const GAMES_LISTED = 5;

/** @param beside Its heading. */
export function gamesSection(game: Game, games: Played[], beside?: Child) {
  const counted = games.filter(({ report }) => !report.uncounted);
  return h(
    "section",
    { class: "stack played" },
    h("div", { class: "asking" }, h("h3", {}, t(`${game.name}.name`)), beside),
    rankCard(game, rankOf(games)),
    counted.length > 0 && [figures(counted), speedChart(t("progress.reaction"), reactionsByDay(counted))],
    games.length > 0 && h("ol", { class: "latest" }, games.slice(-GAMES_LISTED).reverse().map(row)),
  );
}

function rankCard(game: Game, rank: number) {
  const ranks = game.rivals?.ladder.ranks ?? [];
  const goal = rank ? "progress.rank.next" : "progress.rank.first";
  const next =
    rank < ranks.length
      ? t(goal, { n: ranks[rank], rank: rankName(game, rank + 1) })
      : t("progress.rank.top");
  return h(
    "div",
    { class: "rank-card" },
    rosette(rank),
    h("p", {}, h("b", {}, rankName(game, rank)), h("small", {}, next)),
  );
}

/** A shared win is split, so that a fair share is what equal players would get. */
function figures(games: Played[]) {
  const percent = (share: (game: Played) => number) =>
    Math.round((100 * games.reduce((sum, game) => sum + share(game), 0)) / games.length);
  const fair = percent(({ report }) => 1 / report.players);
  return bestsList([
    [t("progress.games"), `${games.length}`],
    [t("progress.best"), `${Math.max(...games.map(({ score }) => score))}`],
    [t("progress.wins", { fair }), `${percent(({ report }) => report.winners && 1 / report.winners)}%`],
  ]);
}

function reactionsByDay(games: Played[]) {
  const timed = games.filter(({ report }) => report.reaction_ms !== null);
  return [...new Set(timed.map(({ day }) => day))].sort().map((name) => ({
    name,
    ms: median(timed.filter(({ day }) => day === name).map(({ report }) => Number(report.reaction_ms))),
  }));
}

function row({ day, score, report: { winners, rivals, uncounted } }: Played) {
  return h(
    "li",
    {},
    h("small", {}, shortDate(day)),
    h("b", {}, t("results.points", { count: score })),
    winners > 0 && art("crown", t("progress.won")),
    h("small", {}, uncounted ? t(`progress.uncounted.${uncounted}`) : t("rivals.level", { n: rivals })),
  );
}

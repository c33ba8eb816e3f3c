// What each person has done in practice and in games.

import { findPerson, type Person, type Someone } from "./history";
import { changeHistory, loadHistory } from "./history-storage";
import { randomId } from "./prefs";
import type { Report, Skill } from "./protocol";
import { withPerson } from "./remembered";
import { type Item, MAX_ITEMS, type NewRun, type Run, withRuns } from "./runs";

export type Played = Run & { report: Report };

/** As YYYY-MM-DD, where the player is. */
export function today(now = new Date()) {
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((n) => `${n}`.padStart(2, "0")).join("-");
}

function runsOf(person: Someone, game: string) {
  return (findPerson(loadHistory().people, person)?.runs ?? []).filter((run) => run.game === game);
}

/** The oldest first. */
export function practiceOf(person: Someone, game: string) {
  return runsOf(person, game).filter((run) => !run.report);
}

/** Likewise. A child and a parent often share one nameless face, so the games played as a child are kept apart. */
export function gamesOf(person: Someone, game: string, young: boolean) {
  return runsOf(person, game).filter((run): run is Played => run.report?.young === young);
}

/** From 0, for someone who has yet to win. */
export function rankOf(games: Played[]) {
  return Math.max(0, ...games.map(({ report }) => report.rank));
}

export function skillOf(person: Someone, game: string, young: boolean): Skill {
  return gamesOf(person, game, young).reduce(
    (best, { report: { skill } }) => (skill.games >= best.games ? skill : best),
    {
      strength: 0,
      games: 0,
    },
  );
}

/** Too short to open the game's record with, since progress is exported and outlasts a deleted game. */
export function runIdOf(gameId: string) {
  return `game-${gameId.slice(-8)}`;
}

/** Returns whether the browser saved it. */
export function keepGame(someone: Someone, game: string, gameId: string, report: Report) {
  const run = {
    game,
    kind: "game",
    number: 0,
    seed: "",
    form: 0,
    daily: false,
    score: report.score,
    items: [],
  };
  return changeHistory((history) => ({
    ...history,
    people: withRun(history.people, someone, { ...run, report }, runIdOf(gameId)).people,
  }));
}

function withRun(people: Person[], someone: Someone, run: NewRun, id: string) {
  const stamped = { ...run, id, at: Math.floor(Date.now() / 1000), day: today() };
  return withPerson(people, someone, ({ runs }) => ({ here: true, runs: withRuns(runs, [stamped]) }));
}

/** They become the one who practises. Returns whether the browser saved it. */
export function keepRun(someone: Someone, run: NewRun) {
  const items = run.items
    .slice(0, MAX_ITEMS)
    .map(([kind, ms, ...rest]) => [kind, Math.max(Math.round(ms), 0), ...rest] as Item);
  return changeHistory((history) => {
    const { people, id } = withRun(history.people, someone, { ...run, items }, randomId(6));
    return { ...history, people, learner: id };
  });
}

export function eraseProgress(someone: Someone) {
  changeHistory((history) => {
    const person = findPerson(history.people, someone);
    return {
      ...history,
      people: history.people.map((each) => (each === person ? { ...each, runs: [] } : each)),
    };
  }, "deleted");
}

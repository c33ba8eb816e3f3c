// What follows a game's last move on the page: the count of its scores, and of the evening's wins if that is over.
// The table knows the ending first, so this also decides how much of its lobby the page may show.

import type { EveningView, LobbyView, Result } from "../../lib/protocol";
import type { Moment } from "../../lib/store";
import type { Count } from "../../table/count";
import { beginCount, countOn, countWakesAt, isCounting, placesOf } from "../../table/count";
import { headline } from "../../table/results";
import { cheered } from "./chatter";
import type { Outcome, TableAction, TableState } from "./state";

/** An evening's places come more slowly, since each has an award to read out. */
const STEP_MS = { results: 1000, finale: 2200 };
/** The least time that a finished count stays up, unless the player moves on. */
const SHOWN_MS = 5000;

type Progress = Pick<TableState, "latest" | "results" | "finale">;

/** Whether the game is over at the table, and this page has yet to say who won. */
function isUntold({ latest, results, finale }: Progress) {
  return latest.stage === "over" && !finale && (!results || isCounting(results));
}

/** A player who has skipped ahead may be cheering. */
export function holdsStickers(state: TableState) {
  return isUntold(state) || isCounting(state.finale);
}

/**
 * The game is in play until the board has ended, and the evening does not include it until its scores are counted.
 * All else is live.
 * @param shown What the page has been showing of this game, if anything.
 */
export function shownLobby(progress: Progress, shown: LobbyView | null): LobbyView {
  const { latest, results } = progress;
  if (!isUntold(progress)) return latest;
  const evening = shown?.evening ?? withNoWins(latest.evening);
  // Each award appears with its place, and is needed from the start to keep room for it.
  return results ? { ...latest, evening } : { ...latest, evening, stage: "playing", awards: [], reports: [] };
}

/** For a page that never saw the evening as it was before this game. */
function withNoWins({ target, standings }: EveningView): EveningView {
  const lines = standings.map((line) => ({ ...line, wins: 0, played: 0, place: 1, award: null }));
  return { games: 0, target, over: false, standings: lines.sort((a, b) => a.seat - b.seat) };
}

export function beginResults(state: TableState, result: Result, { now }: Moment): TableState {
  const results = beginCount(placesOf(result), STEP_MS.results, now);
  return { ...state, results, resultsUntil: now + results.ends + SHOWN_MS, choosingSticker: false };
}

/** Everyone who has played this evening, best first. */
export function finalists({ evening }: LobbyView) {
  return evening.standings.filter(({ played }) => played > 0);
}

export function endingWakesAt({ latest, results, finale, held, resultsUntil }: TableState) {
  const awaited = held || (latest.evening.over && !finale);
  return Math.min(countWakesAt(finale ?? results), (awaited && resultsUntil) || Infinity);
}

/** Call it after every action. */
export function followTheEnding(before: TableState, action: TableAction, moment: Moment): Outcome {
  const state = withFinale(before, action, moment);
  const which = state.finale ? "finale" : "results";
  const counting = state[which];
  if (!counting || !isCounting(counting)) return [state];
  // The tap that skips a game's ending does not skip its count too.
  const skipped = action.type === "skip" && counting.began < moment.now;
  const [count, ...effects] = countOn(counting, { ...moment, hurried: moment.hurried || skipped });
  if (count === counting) return [state];
  if (isCounting(count)) return [{ ...state, [which]: count }, ...effects];
  const winners = winnersOf(state, count);
  return [
    cheered({ ...state, [which]: count, resultsUntil: moment.now + SHOWN_MS }, winners, moment),
    { do: "sound", name: state.finale ? "fanfare" : "win" },
    { do: "speak", text: verdictOf(state, count) },
    { do: "focus", selector: ".results h1" },
  ];
}

function verdictOf({ latest, finale }: TableState, { places }: Count) {
  const winners = [...places.keys()].filter((index) => places[index] === 1);
  return finale
    ? headline({ winners }, finalists(latest), "evening.won")
    : headline({ winners }, latest.seats);
}

/** As seats' ids. */
function winnersOf({ latest, finale }: TableState, { places }: Count) {
  const ids = finale ? finalists(latest).map(({ seat }) => seat) : latest.seats.map(({ id }) => id);
  return ids.filter((_, index) => places[index] === 1);
}

/** It follows the last game's results by itself, since nobody may be holding a TV's remote. */
function withFinale(state: TableState, action: TableAction, { now }: Moment) {
  if (!state.latest.evening.over) return state.finale ? { ...state, finale: null, resultsUntil: 0 } : state;
  const seenResults = state.results && (now >= state.resultsUntil || action.type === "finale");
  if (state.finale || !(state.board === null || state.arrivedAtTheEnd || seenResults)) return state;
  const finale = beginCount(
    finalists(state.latest).map(({ place }) => place),
    STEP_MS.finale,
    now,
  );
  return { ...state, finale, resultsUntil: now + finale.ends + SHOWN_MS };
}

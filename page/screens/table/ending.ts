// What follows a game's last move on the page: the count of its scores, and of the evening's wins if that is over.

import type { LobbyView, Result } from "../../lib/protocol";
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

export function beginResults(state: TableState, result: Result, { now }: Moment): TableState {
  const results = beginCount(placesOf(result), STEP_MS.results, now);
  return { ...state, results, resultsUntil: now + results.ends + SHOWN_MS, choosingSticker: false };
}

/** Everyone who has played this evening, best first. */
export function finalists({ evening }: LobbyView) {
  return evening.standings.filter(({ played }) => played > 0);
}

export function endingWakesAt({ lobby, results, finale, held, resultsUntil }: TableState) {
  const awaited = held || (lobby.evening.over && !finale);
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

function verdictOf({ lobby, finale }: TableState, { places }: Count) {
  const winners = [...places.keys()].filter((index) => places[index] === 1);
  return finale ? headline({ winners }, finalists(lobby), "evening.won") : headline({ winners }, lobby.seats);
}

/** As seats' ids. */
function winnersOf({ lobby, finale }: TableState, { places }: Count) {
  const ids = finale ? finalists(lobby).map(({ seat }) => seat) : lobby.seats.map(({ id }) => id);
  return ids.filter((_, index) => places[index] === 1);
}

/** It follows the last game's results by itself, since nobody may be holding a TV's remote. */
function withFinale(state: TableState, action: TableAction, { now }: Moment) {
  if (!state.lobby.evening.over) return state.finale ? { ...state, finale: null, resultsUntil: 0 } : state;
  const seenResults = state.results && (now >= state.resultsUntil || action.type === "finale");
  if (state.finale || !(state.board === null || state.arrivedAtTheEnd || seenResults)) return state;
  const finale = beginCount(
    finalists(state.lobby).map(({ place }) => place),
    STEP_MS.finale,
    now,
  );
  return { ...state, finale, resultsUntil: now + finale.ends + SHOWN_MS };
}

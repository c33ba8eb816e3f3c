// Fetches one puzzle after another, shows each, and saves its run.

import { type Child, h } from "../../../lib/dom";
import { t } from "../../../lib/i18n";
import { go, practiceQuery } from "../../../lib/navigation";
import { seatsFor } from "../../../lib/people";
import type { SeatView } from "../../../lib/protocol";
import { type Screen, simple, still } from "../../../lib/store";
import { art, button } from "../../../lib/widgets";
import type { Game, Visit } from "../../../table/game";
import { colourFor } from "../../../table/identity";
import { exerciseBar } from "../../../table/practice-widgets";
import type { Puzzle } from "../protocol";
import { SOLVER } from "./beats";
import { dailyRun, KIND, MAX_STARS, seedFor, starsAt } from "./stars";
import { type Action, begin, type Outcome, type State, update, wakeAt } from "./state";
import { view } from "./view";

/** The puzzle that is showing, or why none could be fetched. */
type Shown = { screen: Screen | null; failure: string | null };

const FETCHING: Shown = { screen: null, failure: null };

function waiting(words: string, wayOn?: Child) {
  return h(
    "div",
    { class: "game game-turkey puzzle", key: "waiting" },
    exerciseBar("turkey", t("turkey.practice.name")),
    h("div", { class: "notice" }, art("turkey"), h("h2", { "aria-live": "polite" }, words), wayOn),
  );
}

function seatsOf({ players }: Puzzle, person: Visit["person"]): SeatView[] {
  const solver = { name: person.name, face: person.face, mine: true };
  const colours = players.map((_, seat) => seat === SOLVER && colourFor(person));
  return seatsFor(players, undefined, colours).map((seat) =>
    seat.id === SOLVER ? { ...seat, ...solver } : seat,
  );
}

export function puzzlesScreen(game: Game, given: Visit): Screen {
  const { kind, daily } = given.exercise;
  if (kind !== KIND) return still(() => waiting(t("refused.no_such_exercise")));
  const visit = { ...given, exercise: { kind, daily, number: daily ? 0 : given.exercise.number } };
  /** The next puzzle is fetched while this one's answer is played out. */
  let request: { seed: string; puzzle: Promise<Puzzle> } | null = null;

  function fetchNext() {
    const seed = seedFor(visit.runs(), visit.exercise);
    if (request?.seed !== seed) {
      request = { seed, puzzle: visit.fetch(kind, visit.exercise.number, seed) };
      request.puzzle.catch(() => (request = null));
    }
    return request;
  }

  function showNext(dispatch: (shown: Partial<Shown>) => void) {
    dispatch(FETCHING);
    const { seed, puzzle } = fetchNext();
    const next = { fetch: fetchNext, show: () => showNext(dispatch) };
    puzzle.then(
      (found) => dispatch({ screen: puzzleScreen(game, visit, found, seed, next) }),
      (error) => dispatch({ failure: error.message }),
    );
  }

  return simple<Shown>({
    start: FETCHING,
    open: ({ dispatch }) => showNext(dispatch),
    inner: ({ screen }) => screen && ["puzzle", () => screen],
    view({ failure }, dispatch, inner) {
      if (failure === null) return inner || waiting(t("turkey.practice.loading"));
      return waiting(
        failure,
        button(t("app.try_again"), () => showNext(dispatch), { icon: "again", primary: true }),
      );
    },
  });
}

function puzzleScreen(
  game: Game,
  visit: Visit,
  puzzle: Puzzle,
  seed: string,
  next: { fetch(): void; show(): void },
): Screen<State, Action> {
  const { number, daily } = visit.exercise;
  const starsNow = () => (number ? starsAt(visit.runs(), number) : null);

  function save(outcome: Outcome) {
    // Only the first try at a day's puzzle counts, since its answer is known after that.
    if (!daily || !dailyRun(visit.runs(), seed))
      visit.keep({ game: "turkey", ...visit.exercise, seed, form: 0, ...outcome });
  }

  return {
    start: begin(puzzle, seatsOf(puzzle, visit.person), { stars: starsNow(), earned: false, last: daily }),
    update,
    wakeAt,
    view: (state, dispatch) =>
      view(game, state, state.standing.last ? () => go(practiceQuery("turkey")) : next.show, dispatch),
    async send(outcome: Outcome, { state, dispatch }) {
      save(outcome);
      const stars = starsNow();
      const earned = outcome.score > 0 && stars !== state.standing.stars;
      const last = daily || (earned && stars === MAX_STARS);
      dispatch({ type: "scored", standing: { stars, earned, last } });
      if (state.attempt?.verdict === "won" && !last) next.fetch();
      return null;
    },
    open(store, signal) {
      const { dispatch } = store;
      addEventListener("pagehide", () => dispatch({ type: "leave" }), { signal });
      document.addEventListener(
        "visibilitychange",
        () => dispatch({ type: "away", hidden: document.hidden }),
        { signal },
      );
      // A closed store takes no more actions, but the wrong answers must still count.
      signal.addEventListener("abort", () => {
        const [, effect] = update(store.state, { type: "leave" }, { now: performance.now(), hurried: false });
        if (effect?.do === "send") save(effect.command);
      });
      dispatch({ type: "ask" });
    },
  };
}

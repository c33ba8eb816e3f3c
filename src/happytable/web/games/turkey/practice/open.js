// Fetches one puzzle after another, shows each, and keeps its run.

/** @import { SeatView } from "../../../net/protocol" */
/** @import { Visit } from "../../index.js" */
/** @import { Puzzle } from "../types" */
/** @import { Action, Outcome, State } from "./state.js" */
/** @import { Standing } from "./view.js" */
import { h, render } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { go, practiceQuery } from "../../../lib/navigation.js";
import { seatsFor } from "../../../lib/people.js";
import { Store } from "../../../lib/store.js";
import { forgetSpeech } from "../../../lib/voice.js";
import { art, button } from "../../../lib/widgets.js";
import { exerciseBar } from "../../../screens/practice/widgets.js";
import { SOLVER } from "./acting.js";
import { dailyRun, KIND, MAX_STARS, seedFor, starsAt } from "./stars.js";
import { begin, update, wakeAt } from "./state.js";
import { view } from "./view.js";

/** @param {string} words @param {import("../../../lib/dom.js").Child} [wayOn] */
function waiting(words, wayOn) {
  return h(
    "div",
    { class: "game game-turkey puzzle", key: "waiting" },
    exerciseBar("turkey", t("turkey.practice.name")),
    h("div", { class: "notice" }, art("turkey"), h("h2", { "aria-live": "polite" }, words), wayOn),
  );
}

/** @param {Puzzle} puzzle @param {Visit["person"]} person @returns {SeatView[]} */
function seatsOf({ players }, { name, face }) {
  return seatsFor(players).map((seat) => (seat.id === SOLVER ? { ...seat, name, face, mine: true } : seat));
}

/** @param {HTMLElement} root @param {Visit} visit */
export function open(root, visit) {
  const { kind, daily } = visit.exercise;
  const number = daily ? 0 : visit.exercise.number;
  const left = new AbortController();
  /** @type {Store<State, Action> | null} */
  let store = null;
  /** The next puzzle is sought while this one's answer is played out. @type {{ seed: string, puzzle: Promise<Puzzle> } | null} */
  let sought = null;

  function seek() {
    const seed = seedFor(visit.runs(), visit.exercise);
    if (sought?.seed !== seed) {
      sought = { seed, puzzle: visit.fetch(kind, number, seed) };
      sought.puzzle.catch(() => (sought = null));
    }
    return sought;
  }

  function load() {
    store?.close();
    store = null;
    forgetSpeech();
    render(root, waiting(t("turkey.practice.loading")));
    const { seed, puzzle } = seek();
    const retry = button(t("app.try_again"), load, { icon: "again", primary: true });
    puzzle.then(
      (found) => left.signal.aborted || store || show(found, seed),
      (error) => left.signal.aborted || render(root, waiting(error.message, retry)),
    );
  }

  /** @param {Puzzle} puzzle @param {string} seed */
  function show(puzzle, seed) {
    const starsNow = () => (number ? starsAt(visit.runs(), number) : null);
    /** @type {Standing} */
    const standing = {
      stars: starsNow(),
      earned: false,
      last: daily,
      goOn: () => (standing.last ? go(practiceQuery("turkey")) : load()),
    };
    /** @param {Outcome} outcome */
    async function keep(outcome) {
      // Only the first visit to a day's puzzle counts, since its answer is known after that.
      if (!daily || !dailyRun(visit.runs(), seed))
        visit.keep({ game: "turkey", kind, number, seed, form: 0, daily, ...outcome });
      const stars = starsNow();
      const earned = outcome.score > 0 && stars !== standing.stars;
      Object.assign(standing, { stars, earned, last: daily || (earned && stars === MAX_STARS) });
      if (store?.state.attempt?.verdict === "won" && !standing.last) seek();
      return null;
    }
    /** @type {Store<State, Action>} */
    const shown = new Store(root, begin(puzzle, seatsOf(puzzle, visit.person)), {
      update,
      wakeAt,
      draw: (state) => render(root, view(state, standing, shown.dispatch)),
      send: keep,
    });
    store = shown;
    shown.dispatch({ type: "ask" });
  }

  const { signal } = left;
  addEventListener("pagehide", () => store?.dispatch({ type: "leave" }), { signal });
  document.addEventListener(
    "visibilitychange",
    () => store?.dispatch({ type: "away", hidden: document.hidden }),
    { signal },
  );
  if (kind === KIND) load();
  else render(root, waiting(t("refused.no_such_exercise")));
  return () => {
    left.abort();
    store?.dispatch({ type: "leave" });
    store?.close();
  };
}

// Opens a level or a rush, keeps its run, and offers the next.

/** @import { Exercise, Visit } from "../../index.js" */
/** @import { Drill, Ladder } from "../types" */
/** @import { Action, State } from "./state.js" */
import { classes, h, render } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { linkTo, practiceQuery, showAgain } from "../../../lib/navigation.js";
import { randomId } from "../../../lib/prefs.js";
import { today } from "../../../lib/progress.js";
import { Store } from "../../../lib/store.js";
import { speak } from "../../../lib/voice.js";
import { button, icon, iconButton } from "../../../lib/widgets.js";
import { notice } from "../../../screens/notice.js";
import { exerciseBar } from "../../../screens/practice/widgets.js";
import { arena, isPlaying } from "./arena.js";
import { board, promptOf, statusOf } from "./board.js";
import { bestOf, levelLink, rushesOf } from "./menu.js";
import { intro, introWords, result } from "./sheets.js";
import { START, scoreOf, update, wakeAt } from "./state.js";

/** @param {HTMLElement} root @param {Visit} visit */
export function open(root, visit) {
  const left = new AbortController();
  const { kind, number, daily } = visit.exercise;
  const seed = daily ? today() : randomId(4);
  // A second try at the day's rush is as hard as the first, but in other foods.
  const form = kind === "rush" ? visit.runs().filter((run) => run.seed === seed).length : 0;
  const exercise = { kind, number: kind === "rush" ? 0 : number, daily };
  render(root, notice(t("app.connecting")));
  Promise.all([visit.fetch(kind, exercise.number || form, seed), visit.fetch("menu", 0, "")])
    .then(([drill, ladder]) => {
      if (!drill.baskets) throw new Error(t("refused.no_such_exercise"));
      if (!left.signal.aborted)
        play(root, { ...visit, exercise }, { drill, ladder, seed, form }, left.signal);
    })
    .catch((error) => {
      if (!left.signal.aborted)
        render(root, notice(error.message, button(t("app.try_again"), showAgain, { icon: "again" })));
    });
  return () => left.abort();
}

/**
 * @param {HTMLElement} root @param {Visit} visit
 * @param {{ drill: Drill, ladder: Ladder, seed: string, form: number }} set @param {AbortSignal} signal
 */
function play(root, visit, { drill, ladder, seed, form }, signal) {
  const { exercise } = visit;
  const bestBefore = bestOf(rushesOf(visit.runs()));
  const hasNext =
    !drill.length_ms && ladder.chapters.some(({ levels }) => levels.includes(exercise.number + 1));
  let kept = false;

  /** @type {Store<State, Action>} */
  const store = new Store(root, START, {
    update: (state, action, moment) => update(drill, state, action, moment),
    wakeAt: (state) => wakeAt(drill, state),
    draw(state) {
      if (state.phase === "over" && !kept && state.items.length)
        visit.keep({
          game: "market",
          ...exercise,
          seed,
          form,
          score: scoreOf(drill, state),
          items: state.items,
        });
      kept = state.phase === "over";
      render(root, view(state));
    },
    send: async () => null,
  });
  const { dispatch } = store;

  /** @param {State} state */
  function view(state) {
    const playing = isPlaying(state);
    const scene = playing
      ? board(drill, state, visit.person.face, dispatch)
      : state.phase === "intro"
        ? intro(drill, () => dispatch({ type: "start" }))
        : result(drill, state, bestBefore, actions(scoreOf(drill, state)));
    return h(
      "div",
      { class: "game" },
      exerciseBar(
        "market",
        playing ? statusOf(drill, state) : titleOf(exercise),
        playing && iconButton("pause", t("menu.pause"), () => dispatch({ type: "pause" })),
        playing ? promptOf(drill) : "",
      ),
      arena(state, scene, dispatch),
    );
  }

  /** @param {number} score */
  function actions(score) {
    const onward = hasNext && score > 0;
    const look = (/** @type {boolean} */ first) => classes("button", { "primary big pointed": first });
    return [
      h(
        "a",
        { class: "button", ...linkTo(practiceQuery("market")) },
        icon("stairs"),
        t("market.practice.ladder"),
      ),
      h("button", { class: look(!onward), onclick: showAgain }, icon("again"), t("market.practice.again")),
      onward &&
        h(
          "a",
          { class: look(true), ...levelLink(exercise.number + 1) },
          icon("forward"),
          t("market.practice.next"),
        ),
    ];
  }

  document.addEventListener("visibilitychange", () => document.hidden && dispatch({ type: "pause" }), {
    signal,
  });
  addEventListener("voices", () => store.redraw(), { signal });
  signal.addEventListener("abort", () => store.close());
  speak(introWords(drill));
}

/** @param {Exercise} exercise */
function titleOf({ kind, number, daily }) {
  if (kind === "level") return t("market.practice.level", { n: number });
  return t(daily ? "market.practice.daily" : "market.practice.name");
}

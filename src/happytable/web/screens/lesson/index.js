// A guided first game. The server played it on the real engine; here the learner makes each move.

/** @import { Game } from "../../games/index.js" */
/** @import { Lesson, Reason } from "../../net/protocol" */
/** @import { Course, LessonAction, LessonState } from "./store.js" */
import { loadGame } from "../../games/index.js";
import { classes, h, render } from "../../lib/dom.js";
import { hearAgainButton } from "../../lib/hear-again.js";
import { t } from "../../lib/i18n.js";
import { seatsFor } from "../../lib/people.js";
import { childChosen, pref, setPref } from "../../lib/prefs.js";
import { Store } from "../../lib/store.js";
import { loadStyle } from "../../lib/styles.js";
import { equal } from "../../lib/values.js";
import { homeLink, icon, iconButton } from "../../lib/widgets.js";
import { api } from "../../net/api.js";
import { boardHolder, skipButton } from "../../table/holder.js";
import { results } from "../../table/results.js";
import { newTable } from "../errands.js";
import { notice } from "../notice.js";
import { openRules } from "../rules.js";
import { begin, update, wordsOf } from "./store.js";

/** @param {HTMLElement} root @param {string} name @param {boolean} childrens */
export function openLesson(root, name, childrens) {
  const open = new AbortController();
  render(root, notice(t("app.connecting")));
  (async () => {
    const lesson = await api("lesson", { game: name, child: childrens });
    const [game] = await Promise.all([loadGame(name), loadStyle("screens/lesson/lesson.css")]);
    if (!open.signal.aborted) teach(root, lesson, game, childrens, open.signal);
  })().catch((error) => open.signal.aborted || render(root, notice(error.message)));
  return () => open.abort();
}

/** @param {HTMLElement} root @param {Lesson} lesson @param {Game} game @param {boolean} young @param {AbortSignal} left */
function teach(root, lesson, game, young, left) {
  const seats = seatsFor([t("lesson.you"), ...lesson.players.slice(1)]);
  seats[0].young = young;
  const course = { lesson, game, company: { seats, settings: {}, details: null, weak: [], said: [] } };

  /** The lesson stands in for a table, which takes one move only. @param {any} command @returns {Promise<Reason | null>} */
  async function send(command) {
    const step = lesson.steps[store.state.step];
    const right = store.state.asking && equal(step.move, game.lesson?.moveOf(command) ?? command.move);
    store.dispatch({ type: right ? "next" : "stray" });
    return right ? step.refused : { code: "late", params: {} };
  }

  /** @type {Store<LessonState, LessonAction>} */
  const store = new Store(root, begin(game), {
    update: (state, action, moment) => update(course, state, action, moment),
    wakeAt: (state) => Math.min(game.board.wakeAt(state.board), state.pausedUntil || Infinity),
    draw(state) {
      if (state.step === lesson.steps.length) noteLearnt(game.name);
      render(root, view(course, state, store.dispatch));
    },
    send,
  });
  left.addEventListener("abort", () => store.close());
  addEventListener("voices", () => store.redraw(), { signal: left });
  store.dispatch({ type: "tick" });
}

/** @param {string} game */
function noteLearnt(game) {
  if (childChosen() && !pref("learnt").includes(game)) setPref("learnt", [...pref("learnt"), game]);
}

/** @param {Course} course @param {LessonState} state @param {(action: LessonAction) => void} dispatch */
function view({ lesson, game, company }, state, dispatch) {
  const step = lesson.steps[state.step];
  const ending = !step && game.board.ending(state.board);
  if (ending) {
    const play = () => {
      setPref("game", game.name);
      newTable(game.name, "solo");
    };
    return results(game, ending, company, {
      heading: t("lesson.won"),
      actions: h(
        "button",
        { class: classes("button primary big", { pointed: childChosen() }), onclick: play },
        icon("play"),
        t("lesson.play"),
      ),
    });
  }
  const words = state.asking
    ? wordsOf(step, game, company)
    : state.narration || game.board.status(state.board, company);
  const next = {
    key: state.step,
    class: classes("round next primary", { pointed: childChosen() }),
    "aria-label": t("lesson.next"),
    onclick: () => dispatch({ type: "next" }),
  };
  const bar = h(
    "header",
    { class: "bar teacher", style: { "--done": state.step / lesson.steps.length } },
    homeLink(),
    h(
      "h1",
      { class: "status" },
      state.strayed && h("b", {}, t(step.move ? "lesson.follow" : "lesson.read")),
      words,
    ),
    hearAgainButton() || iconButton("book", t("rules.title"), () => openRules(game)),
    state.asking && !step.move && h("button", next, icon("forward")),
    game.board.busy(state.board) && skipButton(dispatch),
  );
  const board = boardHolder(
    game,
    { listening: !(state.asking && step.move) },
    game.board.view(state.board, company, dispatch),
  );
  return h("div", { class: "game" }, bar, h("div", { class: "arena" }, board));
}

// Shows the lesson that the teacher leads, on the projector and on every pupil's device.

/** @import { Child } from "../../lib/dom.js" */
/** @import { Lesson, Reason } from "../../net/protocol" */
/** @import { Course } from "../lesson/store.js" */
/** @import { LedAction, LedState } from "./lesson-state.js" */
/** @import { Scene } from "./stage.js" */
/** @import { ActivityView } from "./types" */
import { loadGame } from "../../games/index.js";
import { h, render } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { seatsFor } from "../../lib/people.js";
import { Store } from "../../lib/store.js";
import { loadStyle } from "../../lib/styles.js";
import { equal } from "../../lib/values.js";
import { followZhuyin } from "../../lib/zhuyin.js";
import { api } from "../../net/api.js";
import { boardHolder } from "../../table/holder.js";
import { wordsOf } from "../lesson/store.js";
import { notBegun, update } from "./lesson-state.js";
import { whenLoaded } from "./stage.js";

/**
 * @typedef {object} Follower
 * @property {() => ActivityView} activity
 * @property {((steps: number) => void) | null} moved Called when the step's move is made here. Null if it cannot be.
 * @property {() => Child} [tool] In the bar.
 * @property {(steps: number) => Child} [controls] Under the board.
 */

/** @param {HTMLElement} root @param {Follower} follower @returns {Scene} */
export function openLedLesson(root, follower) {
  const { game: name, childrens } = follower.activity();
  const loading = Promise.all([
    api("lesson", { game: name, child: childrens }),
    loadGame(name),
    loadStyle("screens/lesson/lesson.css"),
    followZhuyin(),
  ]);
  return whenLoaded(root, loading, ([/** @type {Lesson} */ lesson, game]) => {
    const seats = seatsFor([t("lesson.you"), ...lesson.players.slice(1)]);
    seats[0].young = childrens;
    const company = { seats, settings: {}, details: null, weak: [], said: [] };
    return show(root, { lesson, game, company }, follower);
  });
}

/** @param {HTMLElement} root @param {Course} course @param {Follower} follower @returns {Scene} */
function show(root, course, follower) {
  const { lesson, game } = course;

  /** @param {any} command @returns {Promise<Reason | null>} */
  async function send(command) {
    const { step, asking, done } = store.state;
    const { move, refused } = lesson.steps[step];
    const right =
      asking && !done && follower.moved && equal(move, game.lesson?.moveOf(command) ?? command.move);
    if (!done) store.dispatch({ type: right ? "done" : "stray" });
    if (right) follower.moved?.(lesson.steps.length);
    return right ? refused : { code: "late", params: {} };
  }

  /** @type {Store<LedState, LedAction>} */
  const store = new Store(root, notBegun(course), {
    update(state, action, moment) {
      const [next, ...effects] = update(course, state, action, moment);
      // The teacher's keyboard stays on Next.
      return [next, ...effects.filter((effect) => !follower.controls || effect.do !== "focus")];
    },
    wakeAt: (state) =>
      Math.min(game.board.wakeAt(state.board), (!state.asking && state.pausedUntil) || Infinity),
    draw: (state) => render(root, view(course, state, follower, store.dispatch)),
    send,
  });
  return {
    update() {
      store.dispatch({ type: "go", step: follower.activity().step });
      store.redraw();
    },
    close: () => store.close(),
  };
}

/** @param {Course} course @param {LedState} state @param {Follower} follower @param {(action: LedAction) => void} dispatch */
function view({ lesson, game, company }, state, follower, dispatch) {
  const step = lesson.steps[state.step];
  const words = state.asking
    ? wordsOf(step, game, company)
    : state.narration || game.board.status(state.board, company);
  const remark = state.done
    ? t("classroom.lesson.done")
    : state.strayed && t(step.move ? "lesson.follow" : "classroom.lesson.listen");
  const bar = h(
    "header",
    { class: "bar teacher led", style: { "--done": (state.step + 1) / lesson.steps.length } },
    h("h1", { class: "status" }, remark && h("b", {}, remark), words),
    follower.tool?.(),
  );
  const listening = !(state.asking && step.move) || state.done;
  const board = boardHolder(
    game,
    { listening, followed: state.done },
    game.board.view(state.board, company, dispatch),
  );
  return h(
    "div",
    { class: "game" },
    bar,
    h("div", { class: "arena", key: state.jumps }, board),
    follower.controls?.(lesson.steps.length),
  );
}

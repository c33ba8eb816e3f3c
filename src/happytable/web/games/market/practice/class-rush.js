// A rush that a teacher has set. Its items go to the class as they are made, and not into this device's progress.

/** @import { Practice } from "../../index.js" */
/** @import { Drill } from "../types" */
/** @import { Action, State } from "./state.js" */
import { h, render } from "../../../lib/dom.js";
import { nameOf, portraitOf } from "../../../lib/people.js";
import { Store } from "../../../lib/store.js";
import { speak } from "../../../lib/voice.js";
import { arena, isPlaying } from "./arena.js";
import { board, statusOf } from "./board.js";
import { intro, introWords, result } from "./sheets.js";
import { basketAt, START, update, wakeAt } from "./state.js";

/** The class takes no more for one basket. */
const MAX_WRONG = 20;

/** @type {NonNullable<Practice["classRush"]>} */
export function classRush(root, { exercise, solved, spentMs, begun, person, tool, afterwards, keep, note }) {
  /** @type {Drill} */
  const drill = { ...exercise, length_ms: Math.max(exercise.length_ms - spentMs - begun.ms, 1) };
  const open = new AbortController();
  let kept = "0 false";

  /** @type {Store<State, Action>} */
  const store = new Store(
    root,
    { ...START, solved },
    {
      update: (state, action, moment) => update(drill, state, action, moment),
      wakeAt: (state) => wakeAt(drill, state),
      draw(state) {
        report(state);
        render(root, view(state));
      },
      send: async () => null,
    },
  );
  const { dispatch } = store;

  /** @param {State} state */
  function report(state) {
    const over = state.phase === "over";
    if (state.phase === "looking" && state.shownAt !== null) {
      const item = { ms: state.now - state.shownAt, wrong: state.wrong.length };
      note({ solved: state.solved, ...(state.solved === solved ? withBegun(item) : item) });
    } else if (over) note(null);
    if (kept === `${state.items.length} ${over}`) return;
    kept = `${state.items.length} ${over}`;
    const made = state.items.map(([kind, ms, wrong]) => ({ kind, ms, wrong }));
    if (over && !made.length && begun.wrong)
      made.push({ kind: basketAt(drill, solved).call, ms: 0, wrong: 0 });
    const items = made.map(({ kind, ...item }, index) => {
      const { ms, wrong } = index ? item : withBegun(item);
      return { kind, ms: solved + index < state.solved ? Math.max(Math.floor(ms), 1) : null, wrong };
    });
    keep(items, over);
  }

  /** So that a reload neither gives time back nor hides a mistake. @param {typeof begun} item */
  function withBegun({ ms, wrong }) {
    return { ms: ms + begun.ms, wrong: Math.min(wrong + begun.wrong, MAX_WRONG) };
  }

  /** @param {State} state */
  function view(state) {
    const playing = isPlaying(state);
    const shown = { ...drill, length_ms: Math.ceil(Number(drill.length_ms) / 1000) * 1000 };
    const scene = playing
      ? board(drill, state, person.face, dispatch)
      : state.phase === "intro"
        ? intro(shown, () => dispatch({ type: "start" }))
        : result(drill, state, null, afterwards());
    return h(
      "div",
      { class: "game" },
      h(
        "header",
        { class: "bar class-bar" },
        portraitOf(person),
        h("h1", { class: "status" }, playing ? statusOf(drill, state) : nameOf(person)),
        tool(),
      ),
      arena(state, scene, dispatch),
    );
  }

  document.addEventListener("visibilitychange", () => document.hidden && dispatch({ type: "pause" }), {
    signal: open.signal,
  });
  speak(introWords(exercise));
  return {
    pause: (on) => dispatch({ type: on || document.hidden ? "pause" : "resume" }),
    redraw: () => store.redraw(),
    close() {
      report(store.state);
      open.abort();
      store.close();
    },
  };
}

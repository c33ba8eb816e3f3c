// A guided first game. The server played it on the real engine; here the learner makes each move.

/** @import { GameKit } from "../games/registry.js" */
/** @import { Command } from "../net/link.js" */
/** @import { Lesson, Move, Reason, Step } from "../net/protocol" */
import { loadGame } from "../games/registry.js";
import { h, render } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { guideFocus } from "../kit/input.js";
import { announce } from "../kit/messages.js";
import { linkTo } from "../kit/navigation.js";
import { standInSeats } from "../kit/people.js";
import { setPref } from "../kit/prefs.js";
import { button, icon, iconButton } from "../kit/widgets.js";
import { api } from "../net/api.js";
import { newTable } from "./errands.js";
import { notice } from "./notice.js";
import { results } from "./results.js";
import { openRules } from "./rules.js";

const BETWEEN_FRAMES_MS = 900;

/** @param {HTMLElement} root @param {string} game */
export function openLesson(root, game) {
  const open = new AbortController();
  render(root, notice(t("app.connecting")));
  api(`lessons/${encodeURIComponent(game)}`)
    .then(async (lesson) => teach(root, lesson, await loadGame(game), open.signal))
    .catch((error) => render(root, notice(error.message)));
  return () => open.abort();
}

/** @param {Command} command @param {Move} move */
function isTheMove(command, move) {
  const made = /** @type {Move} */ (
    command.move ?? { ...command, type: command.type === "grab" ? "shop" : command.type }
  );
  return Object.keys(move).every((field) => String(made[field]) === String(move[field]));
}

/** @param {HTMLElement} root @param {Lesson} lesson @param {GameKit} kit @param {AbortSignal} left */
async function teach(root, lesson, kit, left) {
  const seats = standInSeats([t("lesson.you"), ...lesson.players.slice(1)]);
  /** @type {Step | null} The step whose words are showing; null while its frames are acted out. */
  let asking = null;
  /** @type {{ text: string, skip?: () => void }} */
  let caption = { text: "" };
  let finalView = /** @type {any} */ (null);
  let [done, strayed] = [0, false];
  /** What the others are doing, in place of a line that would tell the learner to race. */
  let watching = "";
  let goOn = () => {};

  /** @param {Command} command @returns {Promise<Reason | null>} */
  async function send(command) {
    strayed = asking !== null && !(asking.move && isTheMove(command, asking.move));
    draw();
    if (!asking || strayed) return { code: "late", params: {} };
    const { refused } = asking;
    goOn();
    return refused;
  }

  const surround = {
    send,
    /** @param {string} text @param {() => void} [skip] */
    status(text, skip) {
      caption = { text, skip };
      draw();
    },
    /** @param {any} view */
    finished: (view) => (finalView = view),
  };
  const board = kit.board(surround, { seats, paused: false, relaxed: false, settings: {} });
  left.addEventListener("abort", () => board.close());

  function draw() {
    const words = asking ? t(`${lesson.game}.lesson.${asking.say}`) : watching || caption.text;
    const bubble = h(
      "header",
      { class: "bar teacher", style: { "--done": done / lesson.steps.length } },
      h("a", { class: "round", "aria-label": t("app.home"), ...linkTo("") }, icon("home")),
      h(
        "h1",
        { class: "status" },
        strayed && h("b", {}, t(asking?.move ? "lesson.follow" : "lesson.read")),
        words,
      ),
      iconButton("book", t("rules.title"), () => openRules(lesson.game, kit)),
      asking &&
        !asking.move &&
        h(
          "button",
          { class: "round next primary", "aria-label": t("lesson.next"), onclick: goOn },
          icon("forward"),
        ),
      !asking && caption.skip && iconButton("skip", t("app.skip"), caption.skip),
    );
    const arena = h(
      "div",
      { class: "arena" },
      h("div", { class: `holder${asking?.move ? "" : " listening"}`, holds: board.element }),
    );
    render(root, h("div", { class: "game" }, bubble, arena));
  }

  draw();
  for (const step of lesson.steps) {
    for (const [index, frame] of step.frames.entries()) {
      // A race is never held up by its animations, so here the lesson leaves time to watch.
      if (index && kit.raced) await new Promise((resolve) => setTimeout(resolve, BETWEEN_FRAMES_MS));
      if (left.aborted) return;
      if (kit.raced) watching = frame.events.map((event) => kit.tell(event, seats)).join(" ");
      await board.show(frame);
    }
    await new Promise((resolve) => {
      [asking, goOn] = [step, () => resolve(null)];
      board.point(step.move);
      draw();
      announce(t(`${lesson.game}.lesson.${step.say}`));
      guideFocus(root, step.move ? ".pointed" : ".next");
    });
    [asking, strayed, done] = [null, false, done + 1];
    board.point(null);
  }
  const play = () => {
    setPref("game", lesson.game);
    newTable(lesson.game, "solo");
  };
  render(
    root,
    results(kit, finalView, seats, button(t("lesson.play"), play, { icon: "play", primary: true })),
  );
  guideFocus(root, ".results h1");
}

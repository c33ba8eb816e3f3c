// A finished game with everything face up, and the coach's review of it.

/** @import { Game } from "../../games/index.js" */
/** @import { Replay, Review } from "../../net/protocol" */
import { loadGame } from "../../games/index.js";
import { h, render } from "../../lib/dom.js";
import { drawSoon } from "../../lib/frame.js";
import { t } from "../../lib/i18n.js";
import { linkTo } from "../../lib/navigation.js";
import { seatsFor } from "../../lib/people.js";
import { share } from "../../lib/share.js";
import { loadStyle } from "../../lib/styles.js";
import { button, icon, iconButton } from "../../lib/widgets.js";
import { api } from "../../net/api.js";
import { errands } from "../errands.js";
import { notice } from "../notice.js";
import { chart, verdicts } from "./coach.js";

const POLL_MS = 300;

/** @param {HTMLElement} root @param {string} id A finished game's, or "file" for the one just chosen. */
export function openReplay(root, id) {
  const open = new AbortController();
  render(root, notice(t("app.connecting")));
  (async () => {
    const record = id === "file" ? errands.record : await api(`games/${encodeURIComponent(id)}`);
    if (!record) throw new Error(t("replay.choose_again"));
    const { replay, review, has_coach } = await api("replays", record);
    const [game] = await Promise.all([loadGame(replay.game), loadStyle("screens/replay/replay.css")]);
    await show(root, replay, game, id, has_coach ? review : undefined, open.signal);
  })().catch((error) => render(root, notice(error.message)));
  return () => open.abort();
}

/**
 * @param {HTMLElement} root @param {Replay} replay @param {Game} game @param {string} id
 * @param {string | null | undefined} reviewKey Null if the coach is too busy, and undefined if the game has none.
 * @param {AbortSignal} left
 */
async function show(root, replay, game, id, reviewKey, left) {
  const seats = seatsFor(replay.players);
  const last = replay.frames.length - 1;
  const query = new URLSearchParams(location.search);
  const table = query.get("from");
  let at = 0;
  let coached = Math.max(Number(query.get("seat")) || 0, 0) % seats.length;
  /** @type {{ progress: number, review: Review | null }} */
  let coach = { progress: 0, review: null };
  let trouble = reviewKey ? "" : t("refused.busy");

  /** @param {number} frame */
  const goTo = (frame) => {
    at = Math.max(0, Math.min(frame, last));
    drawSoon(draw);
  };
  /** @param {number} seat */
  const coachFor = (seat) => {
    coached = seat;
    drawSoon(draw);
  };

  async function copyLink() {
    const [best] = await api("invitations", { code: "A", page: location.origin + location.pathname }).catch(
      () => [],
    );
    share(`${best?.page ?? location.origin + location.pathname}?replay=${id}`);
  }

  function controls() {
    const oninput = (/** @type {Event} */ event) =>
      goTo(/** @type {HTMLInputElement} */ (event.target).valueAsNumber);
    return h(
      "div",
      { class: "scrub" },
      iconButton("back", t("replay.back"), () => goTo(at - 1)),
      h("input", {
        type: "range",
        min: 0,
        max: last,
        value: String(at),
        "aria-label": t("replay.move", { n: at, of: last }),
        oninput,
      }),
      iconButton("forward", t("replay.forward"), () => goTo(at + 1)),
    );
  }

  function draw() {
    const frame = replay.frames[at];
    const told = frame.events.filter(game.worthRetelling ?? Boolean).map((event) => game.tell(event, seats));
    const back = table ? `?t=${encodeURIComponent(table)}${query.has("screen") ? "&screen=1" : ""}` : "";
    const waiting = h(
      "label",
      { class: "card stack" },
      trouble || t("coach.thinking"),
      !trouble && h("progress", { value: coach.progress }),
    );
    const page = h(
      "div",
      { class: "replay" },
      h(
        "header",
        { class: "top" },
        h(
          "a",
          { class: "round", "aria-label": t(table ? "replay.to_table" : "app.home"), ...linkTo(back) },
          icon(table ? "back" : "home"),
        ),
        h("h1", {}, t("replay.title")),
        id !== "file" && button(t("invite.copy"), copyLink),
      ),
      h(
        "section",
        { class: "card stack position" },
        controls(),
        h(
          "p",
          { class: "told", "aria-live": "polite", tabindex: 0 },
          h("b", {}, t("replay.move", { n: at, of: last })),
          " ",
          told.join(" "),
        ),
        h("div", { class: `game-${game.name}` }, game.faceUp(frame, seats)),
      ),
      coach.review
        ? h(
            "div",
            { class: "stack" },
            chart(coach.review, seats, at, goTo),
            verdicts(coach.review, seats, game, coached, coachFor, visit),
          )
        : reviewKey !== undefined && waiting,
    );
    render(root, page);
  }

  /** @param {number} frame */
  function visit(frame) {
    goTo(frame);
    root.querySelector(".position")?.scrollIntoView({ block: "nearest" });
  }

  draw();
  while (reviewKey && !coach.review && !trouble && !left.aborted) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    await api(`reviews/${reviewKey}`).then(
      (answer) => (coach = answer),
      (error) => (trouble = error.message),
    );
    draw();
  }
}

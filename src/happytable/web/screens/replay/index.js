// A finished game with everything face up, and the coach's review of it.

/** @import { Coach, Game } from "../../games/index.js" */
/** @import { Decision, Replay, Review, SeatView } from "../../net/protocol" */
/** @import { HouseRules } from "../house-rules/index.js" */
import { loadGame } from "../../games/index.js";
import { h, render } from "../../lib/dom.js";
import { eventsOf } from "../../lib/events.js";
import { drawSoon } from "../../lib/frame.js";
import { fetchHouseRules } from "../../lib/house-rules.js";
import { loadTexts, t } from "../../lib/i18n.js";
import { linkTo, tableQuery } from "../../lib/navigation.js";
import { faceNamed, nameOf, seatsFor } from "../../lib/people.js";
import { pref } from "../../lib/prefs.js";
import { share } from "../../lib/share.js";
import { loadStyle } from "../../lib/styles.js";
import { button, icon, iconButton } from "../../lib/widgets.js";
import { bestAddress } from "../../net/addresses.js";
import { api, recordLink } from "../../net/api.js";
import { pocket } from "../../net/edition.js";
import { headline } from "../../table/results.js";
import { errands } from "../errands.js";
import { notice } from "../notice.js";
import { chart } from "./chart.js";
import { loadCoach, verdicts } from "./coach.js";
import { retry } from "./retry.js";

const POLL_MS = 300;

/** @param {HTMLElement} root @param {string} id A finished game's, or "file" for the one just chosen. */
export function openReplay(root, id) {
  const open = new AbortController();
  render(root, notice(t("app.connecting")));
  (async () => {
    await loadTexts("screens/replay/").catch(() => Promise.reject(new Error(t("app.unreachable"))));
    const record = id === "file" ? errands.record : await api("record", { id });
    if (!record) throw new Error(t("replay.choose_again"));
    if (record.size === 0) throw new Error(t("replay.empty"));
    const replay = await api("replay", record);
    const [game, house, gamesCoach] = await Promise.all([
      loadGame(replay.game),
      Object.keys(replay.house_rules).length ? fetchHouseRules(replay.game) : null,
      replay.review ? loadCoach(replay.game) : null,
      loadStyle("screens/replay/replay.css"),
    ]);
    if (open.signal.aborted) return;
    await show(root, replay, { game, house }, id, { reviewKey: replay.review, gamesCoach }, open.signal);
  })().catch((error) => open.signal.aborted || render(root, notice(error.message)));
  return () => open.abort();
}

/** The seat that the address names, or one with this browser's usual name, or any person's. @param {SeatView[]} seats @param {string | null} named */
function viewersSeat(seats, named) {
  const seat =
    seats.find(({ id }) => String(id) === named) ??
    seats.find(({ name }) => name === pref("name")) ??
    seats.find(({ name }) => faceNamed(name) === pref("face")) ??
    seats.find(({ face }) => face !== "bot");
  return seat?.id ?? 0;
}

/**
 * @param {HTMLElement} root @param {Replay} replay @param {{ game: Game, house: HouseRules | null }} rules @param {string} id
 * @param {{ reviewKey: string | null, gamesCoach: Coach | null }} coaching The key is null if the coach is too busy.
 * @param {AbortSignal} left
 */
async function show(root, replay, { game, house }, id, { reviewKey, gamesCoach }, left) {
  const seats = seatsFor(replay.players);
  const last = replay.frames.length - 1;
  const query = new URLSearchParams(location.search);
  const table = query.get("from");
  let at = query.has("end") ? last : 0;
  let coached = viewersSeat(seats, query.get("seat"));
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

  /** @param {Decision} decision */
  const tryAgain = (decision) => retry(replay, seats, coach.review?.decisions ?? [], decision);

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
    const decision = coach.review?.decisions[at - 1];
    const automatic = decision?.verdict === "automatic";
    const told = eventsOf({ events: /** @type {object[]} */ (frame.events), automatic: automatic ? [0] : [] })
      .filter(game.worthRetelling ?? Boolean)
      .map((event) => game.tell(event, seats));
    const save = { class: "round", ...recordLink(id), title: t("results.download") };
    const back = table ? tableQuery(table, query.has("screen")) : "";
    const waiting = h(
      "label",
      { class: "card stack" },
      trouble || t("coach.thinking"),
      !trouble && h("progress", { value: coach.progress }),
    );
    const page = h(
      "div",
      { class: "replay festive" },
      h(
        "header",
        { class: "top" },
        h(
          "a",
          { class: "round", "aria-label": t(table ? "replay.to_table" : "app.home"), ...linkTo(back) },
          icon(table ? "back" : "home"),
        ),
        h("h1", {}, t("replay.title")),
        id !== "file" && [
          h("a", { ...save, "aria-label": save.title }, icon("save")),
          !pocket && button(t("invite.copy"), async () => share(`${await bestAddress()}?replay=${id}`)),
        ],
      ),
      h(
        "section",
        { class: "card stack position" },
        controls(),
        h(
          "p",
          { class: "told", "aria-live": "polite" },
          h("b", {}, t("replay.move", { n: at, of: last })),
          " ",
          told.join(" "),
          decision?.decided && [
            " ",
            h("i", {}, t(`coach.decided.${decision.decided}`, { name: nameOf(seats[decision.move.seat]) })),
          ],
        ),
        at === last && replay.result && h("h2", {}, headline(replay.result, seats)),
        h("div", { class: `game-${game.name}` }, game.faceUp(frame, seats)),
        house?.card(replay.house_rules),
      ),
      coach.review && gamesCoach
        ? h(
            "div",
            { class: "stack" },
            chart(coach.review, seats, at, goTo),
            verdicts(coach.review, coached, {
              game,
              coach: gamesCoach,
              seats,
              choose: coachFor,
              goTo: visit,
              retry: tryAgain,
            }),
          )
        : gamesCoach && waiting,
    );
    render(root, page);
  }

  /** @param {number} frame */
  function visit(frame) {
    goTo(frame);
    // The second call wins where the position is taller than the screen.
    for (const part of [".position", ".told"]) root.querySelector(part)?.scrollIntoView({ block: "nearest" });
  }

  draw();
  while (reviewKey && !coach.review && !trouble && !left.aborted) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    await api("review", { game: replay.game, key: reviewKey }).then(
      (answer) => (coach = answer),
      (error) => (trouble = error.message),
    );
    draw();
  }
}

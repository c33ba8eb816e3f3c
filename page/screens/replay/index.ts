// A finished game with everything face up, and the coach's review of it.

import { edition } from "../../editions/index";
import { GAMES } from "../../games/index";
import { h } from "../../lib/dom";
import { t } from "../../lib/i18n";
import { linkTo, tableQuery } from "../../lib/navigation";
import { loading } from "../../lib/notice";
import { faceNamed, nameOf } from "../../lib/people";
import { pref } from "../../lib/prefs";
import type { Decision, Replay, Review, SeatView } from "../../lib/protocol";
import { seatsOfGame } from "../../lib/remembered";
import { share } from "../../lib/share";
import { simple } from "../../lib/store";
import { button, icon, iconButton } from "../../lib/widgets";
import { eventsOf } from "../../table/events";
import type { Game } from "../../table/game";
import { headline } from "../../table/results";
import { chart } from "./chart";
import { verdicts } from "./coach";
import { retry } from "./retry";

const POLL_MS = 300;

type State = {
  /** The frame, which is the position after that many moves. */
  at: number;
  /** Whether it is shown as the position in which the next move was chosen. */
  choosing: boolean;
  coached: number;
  progress: number;
  review: Review | null;
  trouble: string;
};
type Dispatch = (changes: Partial<State>) => void;
/** `id` is a finished game's, or "file". */
type Opened = { replay: Replay; game: Game; id: string; query: URLSearchParams } & ReturnType<
  typeof seatsOfGame
>;

/** @param file The record that was last chosen, for the address `?replay=file`. */
export function replayScreen(query: URLSearchParams, file?: File) {
  const id = String(query.get("replay"));
  return loading(async () => {
    const record = id === "file" ? file : new Blob([JSON.stringify(await edition.request("record", { id }))]);
    if (!record) throw new Error(t("replay.choose_again"));
    if (record.size === 0) throw new Error(t("replay.empty"));
    const replay = await edition.request("replay", record);
    const ownSeat = query.get("seat") ? Number(query.get("seat")) : null;
    const opened = {
      replay,
      game: GAMES[replay.game],
      id,
      query,
      ...seatsOfGame(id, replay.players, ownSeat),
    };
    return simple<State>({
      start: {
        at: query.has("end") ? replay.frames.length - 1 : 0,
        choosing: false,
        coached: viewersSeat(opened.seats, query.get("seat")),
        progress: 0,
        review: null,
        trouble: "",
      },
      open: ({ dispatch }, closed) =>
        awaitReview(replay, dispatch, closed).catch((error) => dispatch({ trouble: error.message })),
      view: (state, dispatch) => view(opened, state, dispatch),
    });
  });
}

async function awaitReview({ game, review: key }: Replay, dispatch: Dispatch, closed: AbortSignal) {
  while (key && !closed.aborted) {
    const { progress, review } = await edition.request("review", { game, key });
    dispatch({ progress, review: review as Review | null });
    if (review) return;
    await new Promise((resume) => setTimeout(resume, POLL_MS));
  }
}

/** The seat that the address names, or one with this browser's usual name, or any person's. */
function viewersSeat(seats: SeatView[], named: string | null) {
  const seat =
    seats.find(({ id }) => String(id) === named) ??
    seats.find(({ name, face }) => name === pref("name") && face !== "bot") ??
    seats.find(({ name }) => faceNamed(name) === pref("face")) ??
    seats.find(({ face }) => face !== "bot");
  return seat?.id ?? 0;
}

function view({ replay, game, seats, players, id, query }: Opened, state: State, dispatch: Dispatch) {
  const { at, choosing, coached, review, trouble } = state;
  const [last, table] = [replay.frames.length - 1, query.get("from")];
  const goTo = (frame: number, choosing = false) =>
    dispatch({ at: Math.max(0, Math.min(frame, last)), choosing });
  const heading = t("replay.move", { n: choosing ? at + 1 : at, of: last });
  const tryAgain = (decision: Decision) =>
    retry(replay, seats, players[decision.move.seat], review?.decisions ?? [], decision);

  function scrollTo(frame: number, choosing = false) {
    goTo(frame, choosing);
    // The second call wins where the position is taller than the screen.
    for (const part of [".position", ".told"])
      document.querySelector(part)?.scrollIntoView({ block: "nearest" });
  }

  function controls() {
    const oninput = (event: Event) => goTo((event.target as HTMLInputElement).valueAsNumber);
    return h(
      "div",
      { class: "scrub" },
      iconButton("back", t("replay.back"), () => goTo(choosing ? at : at - 1)),
      h("input", {
        type: "range",
        min: 0,
        max: last,
        value: String(at),
        "aria-label": heading,
        oninput,
      }),
      iconButton("forward", t("replay.forward"), () => goTo(at + 1)),
    );
  }

  const frame = replay.frames[at];
  const decision = review?.decisions[choosing ? at : at - 1];

  function told() {
    if (choosing && decision) {
      const { move } = decision;
      return t("replay.choosing", { name: nameOf(seats[move.seat]), move: game.describe(move, seats) });
    }
    return eventsOf({
      events: frame.events as object[],
      automatic: decision?.verdict === "automatic" ? [0] : [],
    })
      .filter(game.worthRetelling ?? Boolean)
      .map((event) => game.tell(event, seats))
      .join(" ");
  }

  const save = { class: "round", ...edition.recordLink(id), title: t("results.download") };
  const back = table ? tableQuery(table, query.has("screen")) : "";
  const waiting = h(
    "label",
    { class: "card stack" },
    trouble || t("coach.thinking"),
    !trouble && h("progress", { value: state.progress }),
  );
  return h(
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
        edition.can.shareGames &&
          button(t("invite.copy"), async () => share(`${await edition.address()}?replay=${id}`)),
      ],
    ),
    h(
      "section",
      { class: "card stack position" },
      controls(),
      h(
        "p",
        { class: "told", "aria-live": "polite" },
        h("b", {}, heading),
        " ",
        told(),
        decision?.decided && [
          " ",
          h("i", {}, t(`coach.decided.${decision.decided}`, { name: nameOf(seats[decision.move.seat]) })),
        ],
      ),
      at === last && replay.result && h("h2", {}, headline(replay.result, seats)),
      h("div", { class: `game-${game.name}` }, game.faceUp(frame, seats)),
      Object.keys(replay.house_rules).length > 0 && game.houseRules?.card(replay.house_rules),
    ),
    review && game.coach
      ? h(
          "div",
          { class: "stack" },
          chart(review, seats, at, goTo),
          verdicts(review, coached, {
            game,
            coach: game.coach,
            seats,
            choose: (seat) => dispatch({ coached: seat }),
            goTo: scrollTo,
            showChoice: ({ number }) => scrollTo(number - 1, true),
            retry: tryAgain,
          }),
        )
      : replay.review && waiting,
  );
}

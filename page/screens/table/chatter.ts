// When stickers show and bots speak at a table. Nothing here reads a view, so nothing hidden can come into it.

import { t } from "../../lib/i18n";
import { nameOf } from "../../lib/people";
import type { LobbyView, SeatView, Sticker } from "../../lib/protocol";
import type { Effect, Moment } from "../../lib/store";
import type { Feeling } from "../../table/chatter/lines";
import { withReaction, withSticker } from "../../table/chatter/state";
import type { Outcome, TableState } from "./state";

export function hearSticker(state: TableState, { seat, name }: Sticker, { now, quiet }: Moment): Outcome {
  const sender = state.lobby.seats.find(({ id }) => id === seat);
  if (quiet || !sender) return [state];
  return [
    { ...state, chatter: withSticker(state.chatter, seat, name, now) },
    { do: "sound", name: "pop" },
    { do: "announce", text: t("app.addressed", { name: nameOf(sender), text: t(`sticker.${name}`) }) },
  ];
}

/** A number that every page knows, and that differs from game to game. */
function occasionOf({ game_id }: LobbyView) {
  return Number.parseInt(game_id?.slice(-4) ?? "", 16) || 0;
}

function withReactions(
  state: TableState,
  reactions: Array<[SeatView, Feeling, number]>,
  { now, quiet }: Moment,
) {
  let { chatter } = state;
  for (const [seat, feeling, count] of quiet ? [] : reactions)
    chatter = withReaction(chatter, seat, feeling, occasionOf(state.lobby) + count, now);
  return chatter === state.chatter ? state : { ...state, chatter };
}

/** The first bot that speaks silences the rest, so each game begins with another. */
function inTurn(lobby: LobbyView) {
  const first = occasionOf(lobby) % lobby.seats.length;
  return [...lobby.seats.slice(first), ...lobby.seats.slice(0, first)];
}

export function greeted(state: TableState, moment: Moment) {
  const seats = state.latest.stage === "playing" ? inTurn(state.lobby) : [];
  return withReactions(
    state,
    seats.map((seat) => [seat, "hello", 0]),
    moment,
  );
}

/** @param effects A board's. */
export function reacted(state: TableState, effects: Effect[], moment: Moment) {
  const reactions = effects.flatMap((effect) => (effect.do === "react" ? [effect] : []));
  return withReactions(
    state,
    reactions.map(({ seat, feeling, count }) => [state.lobby.seats[seat], feeling, count]),
    moment,
  );
}

/** @param winners Their seats' ids. */
export function cheered(state: TableState, winners: number[], moment: Moment) {
  return withReactions(
    state,
    inTurn(state.lobby).map((seat) => [seat, winners.includes(seat.id) ? "won" : "lost", 0]),
    moment,
  );
}

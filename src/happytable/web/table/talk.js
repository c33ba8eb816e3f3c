// When stickers show and bots speak at a table. Nothing here reads a view, so nothing hidden can come into it.

/** @import { Feeling } from "../chatter/lines.js" */
/** @import { Effect, Moment } from "../lib/store.js" */
/** @import { LobbyView, SeatView, Sticker } from "../net/protocol" */
/** @import { Outcome, TableState } from "./store.js" */
import { withReaction, withSticker } from "../chatter/state.js";
import { t } from "../lib/i18n.js";
import { nameOf } from "../lib/people.js";

/** @param {TableState} state @param {Sticker} sticker @param {Moment} moment @returns {Outcome} */
export function hearSticker(state, { seat, name }, { now, quiet }) {
  const sender = state.lobby.seats.find(({ id }) => id === seat);
  if (quiet || !sender) return [state];
  return [
    { ...state, chatter: withSticker(state.chatter, seat, name, now) },
    { do: "sound", name: "pop" },
    { do: "announce", text: t("app.addressed", { name: nameOf(sender), text: t(`sticker.${name}`) }) },
  ];
}

/** A number that every page knows, and that differs from game to game. @param {LobbyView} lobby */
function occasionOf({ game_id }) {
  return Number.parseInt(game_id?.slice(-4) ?? "", 16) || 0;
}

/** @param {TableState} state @param {Array<[SeatView, Feeling, number]>} reactions @param {Moment} moment */
function withReactions(state, reactions, { now, quiet }) {
  let { chatter } = state;
  for (const [seat, feeling, count] of quiet ? [] : reactions)
    chatter = withReaction(chatter, seat, feeling, occasionOf(state.lobby) + count, now);
  return chatter === state.chatter ? state : { ...state, chatter };
}

/** The first bot that speaks silences the rest, so each game begins with another. @param {LobbyView} lobby */
function inTurn(lobby) {
  const first = occasionOf(lobby) % lobby.seats.length;
  return [...lobby.seats.slice(first), ...lobby.seats.slice(0, first)];
}

/** @param {TableState} state @param {Moment} moment */
export function greeted(state, moment) {
  const seats = state.lobby.stage === "playing" ? inTurn(state.lobby) : [];
  return withReactions(
    state,
    seats.map((seat) => [seat, "hello", 0]),
    moment,
  );
}

/** @param {TableState} state @param {Effect[]} effects A board's. @param {Moment} moment */
export function reacted(state, effects, moment) {
  const reactions = effects.flatMap((effect) => (effect.do === "react" ? [effect] : []));
  return withReactions(
    state,
    reactions.map(({ seat, feeling, count }) => [state.lobby.seats[seat], feeling, count]),
    moment,
  );
}

/** @param {TableState} state @param {number[]} winners Their seats' ids. @param {Moment} moment */
export function cheered(state, winners, moment) {
  return withReactions(
    state,
    inTurn(state.lobby).map((seat) => [seat, winners.includes(seat.id) ? "won" : "lost", 0]),
    moment,
  );
}

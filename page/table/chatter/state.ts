// Who is saying what: the players' stickers and the bots' lines. Times are `performance.now` milliseconds.

import type { SeatView } from "../../lib/protocol";
import { STICKERS } from "../../lib/protocol";
import type { Feeling } from "./lines";
import { lineOf } from "./lines";
import type { Said } from "./speech";

export type Chatter = {
  /** At most one for each seat. */
  showing: Array<{ seatId: number; said: Said; until: number }>;
  /** No bot speaks before this, except to say that it has won. */
  quietUntil: number;
  /** A new key makes a new element, so a repeated sticker pops again. */
  nextKey: number;
};

export const SILENCE: Chatter = { showing: [], quietUntil: -Infinity, nextKey: 1 };

const SHOWN_MS = 2500;
const QUIET_MS = 6000;

export function withSticker(chatter: Chatter, seatId: number, name: string, now: number): Chatter {
  if (!STICKERS.some((each) => each === name)) return chatter;
  return showing(chatter, seatId, { key: chatter.nextKey, sticker: name }, now);
}

/** @param count A whole number that every page knows and that changes from one occasion to the next. */
export function withReaction(
  chatter: Chatter,
  seat: SeatView,
  feeling: Feeling,
  count: number,
  now: number,
): Chatter {
  if (seat.face !== "bot" || seat.stand_in) return chatter;
  if (now < chatter.quietUntil && feeling !== "won") return chatter;
  const line = lineOf(seat.name, feeling, count);
  if (line === null) return chatter;
  const interrupted = {
    ...chatter,
    showing: chatter.showing.filter(({ said }) => "sticker" in said),
    quietUntil: now + SHOWN_MS + QUIET_MS,
  };
  return showing(interrupted, seat.id, { key: chatter.nextKey, line }, now);
}

function showing(chatter: Chatter, seatId: number, said: Said, now: number): Chatter {
  const others = chatter.showing.filter((shown) => shown.seatId !== seatId);
  return {
    ...chatter,
    showing: [...others, { seatId, said, until: now + SHOWN_MS }],
    nextKey: chatter.nextKey + 1,
  };
}

/** Without whatever has been shown long enough. */
export function faded(chatter: Chatter, now: number): Chatter {
  if (now < wakeAt(chatter)) return chatter;
  return { ...chatter, showing: chatter.showing.filter(({ until }) => now < until) };
}

/** When something next fades, or Infinity. */
export function wakeAt(chatter: Chatter) {
  return Math.min(...chatter.showing.map(({ until }) => until));
}

export function saidBy(chatter: Chatter, seats: SeatView[]): Array<Said | null> {
  return seats.map(({ id }) => chatter.showing.find(({ seatId }) => seatId === id)?.said ?? null);
}

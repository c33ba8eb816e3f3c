// What is written on the pad, and how each tap changes it.

import type { Colour } from "../../../lib/people";
import { COLOURS, MAX_SEATS, MIN_SEATS } from "../../../lib/protocol";
import type { Counted, Entered } from "../protocol";
import { FEEDS, MAX_COUNT } from "../protocol";

export const PLAYERS = Array.from({ length: MAX_SEATS - MIN_SEATS + 1 }, (_, index) => MIN_SEATS + index);
export const PAGES = ["players", "counts", "outcome"] as const;

export type Turkey = Counted & { name: string; colour: Colour };

export type Pad = {
  /** Always five, so that choosing too few by mistake loses nothing. */
  turkeys: Turkey[];
  players: number;
  /** It has no default, since a wrong one would quietly settle every tie. */
  farmer: number | null;
  /** As a record has them. */
  options: Record<string, unknown>;
  page: (typeof PAGES)[number];
  /** The turkey that is being counted. */
  seat: number;
  /** Once the outcome has been asked for, a correction can lead straight back. */
  counted: boolean;
};

export function blank(): Pad {
  const turkeys = Array.from({ length: MAX_SEATS }, (_, seat) => ({
    name: "",
    colour: COLOURS[seat],
    pile: FEEDS.map(() => 0),
    fat: 0,
  }));
  return { turkeys, players: 4, farmer: null, options: {}, page: "players", seat: 0, counted: false };
}

/** The same people, by the same rules. */
export function newGame({ turkeys, players, options }: Pad): Pad {
  const empty = blank();
  const named = turkeys.map(({ name, colour }, seat) => ({ ...empty.turkeys[seat], name, colour }));
  return { ...empty, turkeys: named, players, options };
}

export function playing({ turkeys, players }: Pad) {
  return turkeys.slice(0, players);
}

export function hasFarmer({ farmer, players }: Pad) {
  return farmer !== null && farmer < players;
}

export function withTurkey(pad: Pad, seat: number, changes: Partial<Turkey>): Pad {
  return { ...pad, turkeys: pad.turkeys.map((old, each) => (each === seat ? { ...old, ...changes } : old)) };
}

/** A turkey that has it already takes this one's in exchange. */
export function withColour(pad: Pad, seat: number, colour: Colour) {
  const other = pad.turkeys.findIndex((turkey) => turkey.colour === colour);
  return withTurkey(withTurkey(pad, other, { colour: pad.turkeys[seat].colour }), seat, { colour });
}

/** @param piece A feed, or "fat". */
export function countOf({ pile, fat }: Turkey, piece: string) {
  return piece === "fat" ? fat : pile[FEEDS.indexOf(piece)];
}

/** For the turkey that is being counted. */
export function stepped(pad: Pad, piece: string, step: 1 | -1) {
  const turkey = pad.turkeys[pad.seat];
  const count = Math.min(Math.max(countOf(turkey, piece) + step, 0), MAX_COUNT);
  const pile = turkey.pile.map((old, index) => (FEEDS[index] === piece ? count : old));
  return withTurkey(pad, pad.seat, piece === "fat" ? { fat: count } : { pile });
}

export function counting(pad: Pad, seat: number): Pad {
  return { ...pad, page: "counts", seat };
}

/** Names never leave the device. */
export function question(pad: Pad, options: Pad["options"]) {
  const entered: Entered = {
    turkeys: playing(pad).map(({ pile, fat }) => ({ pile, fat })),
    farmer: pad.farmer ?? 0,
  };
  return { game: "turkey", options, entered };
}

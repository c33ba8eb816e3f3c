// The market's state on the page.

import type { Limit } from "../../table/clocks";
import { nextSecond } from "../../table/clocks";
import type { BoardAction, Company as TableCompany } from "../../table/game";
import type { Panel, PanelAction, Pointed, Situation } from "./panel-state";
import type { Differences } from "./pieces";
import type {
  ClearedEvent,
  Details,
  GaveEvent,
  MarketSettings,
  OfferedEvent,
  OwnView,
  Play,
  PurchasedEvent,
} from "./protocol";
import { SLIDE_MS } from "./protocol";
import { changesOf } from "./timer";

/** An event that fills the basket. */
export type Supply = PurchasedEvent | ClearedEvent | OfferedEvent;

export type State = {
  play: Play | null;
  now: number;
  /** The end of the countdown. */
  startsAt: number;
  /** By seat. */
  unlockedAt: number[];
  /** By seat. */
  limits: Array<Limit | null>;
  /** When the basket is back in the middle, and its race opens. */
  landsAt: number;
  painted: Situation["painted"];
  missed: Situation["missed"];
  /** How many have been heard of, which tells one piece of news from the next. */
  events: number;
  news: {
    event: Supply & { automatic?: boolean };
    /** To the basket. */
    change: Differences;
    /** Whether it ended the game. */
    last: boolean;
    count: number;
    until: number;
  } | null;
  gift: (GaveEvent & { count: number; flies: boolean }) | null;
  /** By a lesson. */
  pointed: Pointed | null;
  /** The seat that last touched a card. On a shared device, a call made with keys is theirs. */
  chooser: number | null;
  /** The results wait until then. */
  lastLookUntil: number;
  /** Whether anyone on this device has been in a race yet. */
  raced: boolean;
  /** By seat, for those on this device. */
  panels: Record<number, Panel>;
};

export type Action = Play | BoardAction<Pointed> | PanelAction | { type: "painted"; race: number };

export type Dispatch = (action: Action) => void;

export type Company = TableCompany<MarketSettings, Details>;

export const START: State = {
  play: null,
  now: 0,
  startsAt: 0,
  unlockedAt: [],
  limits: [],
  landsAt: 0,
  painted: null,
  missed: null,
  events: 0,
  news: null,
  gift: null,
  pointed: null,
  chooser: null,
  lastLookUntil: 0,
  raced: false,
  panels: {},
};

export function situationOf(
  { play, landsAt, painted, missed, unlockedAt, now }: State,
  { seats }: Company,
  own: OwnView,
): Situation {
  return {
    own,
    race: play?.view.race ?? null,
    lastWon: play?.view.verdict?.race ?? null,
    landsAt,
    landed: now >= landsAt,
    painted,
    missed,
    holder: play?.view.holder === own.seat,
    supplier: play?.view.stall.supplier === own.seat,
    locked: unlockedAt[own.seat] > now,
    bot: Boolean(seats[own.seat]?.bot),
    sharing: (play?.own.length ?? 0) > 1,
    now,
  };
}

export function wakeAt(state: State) {
  const { play, now, startsAt, landsAt, missed, unlockedAt, limits, lastLookUntil, news, panels } = state;
  if (!play) return Infinity;
  const counted = limits.filter((_, seat) => play.view.stall.owes_checkout[seat] || panels[seat]?.task);
  const times = [
    lastLookUntil,
    landsAt - SLIDE_MS,
    landsAt,
    missed?.until ?? 0,
    news?.until ?? 0,
    ...[startsAt, ...unlockedAt].map((ends) => nextSecond(ends, now)),
    ...counted.flatMap((limit) => (limit ? changesOf(limit, now) : [])),
    ...Object.values(panels).flatMap(({ mistake, late }) => [mistake?.until ?? 0, late?.until ?? 0]),
  ];
  return Math.min(...times.filter((time) => time > now));
}

export function busy({ lastLookUntil, now }: State) {
  return now < lastLookUntil;
}

export function ending(state: State) {
  return state.play?.view.stall.result && !busy(state) ? state.play.view.stall : null;
}

// The market's state on the page.

import type { Limit } from "../../table/clocks";
import { nextSecond } from "../../table/clocks";
import type { BoardAction, Company as TableCompany } from "../../table/game";
import type { Panel, PanelAction, Situation } from "./panel-state";
import type {
  ClearedEvent,
  Details,
  GaveEvent,
  MarketSettings,
  Move,
  OfferedEvent,
  OwnView,
  Play,
  PurchasedEvent,
} from "./protocol";
import { changesOf } from "./timer";

export type State = {
  play: Play | null;
  now: number;
  /** The end of the countdown. */
  startsAt: number;
  /** By seat. */
  unlockedAt: number[];
  /** By seat. */
  limits: Array<Limit | null>;
  painted: Situation["painted"];
  /** How many have been heard of, which tells one piece of news from the next. */
  events: number;
  news: {
    event: (PurchasedEvent | ClearedEvent | OfferedEvent) & { automatic?: boolean };
    count: number;
    until: number;
  } | null;
  gift: (GaveEvent & { count: number }) | null;
  /** By a lesson. */
  pointed: Move | null;
  /** The results wait until then. */
  lastLookUntil: number;
  /** Whether anyone on this device has been in a race yet. */
  raced: boolean;
  /** By seat, for those on this device. */
  panels: Record<number, Panel>;
};

export type Action = Play | BoardAction<Move> | PanelAction | { type: "painted"; race: number };

export type Dispatch = (action: Action) => void;

export type Company = TableCompany<MarketSettings, Details>;

export const START: State = {
  play: null,
  now: 0,
  startsAt: 0,
  unlockedAt: [],
  limits: [],
  painted: null,
  events: 0,
  news: null,
  gift: null,
  pointed: null,
  lastLookUntil: 0,
  raced: false,
  panels: {},
};

export function situationOf(
  { play, painted, unlockedAt, now }: State,
  { seats, settings }: Company,
  own: OwnView,
): Situation {
  return {
    own,
    race: play?.view.race ?? null,
    painted,
    supplier: play?.view.stall.supplier === own.seat,
    locked: unlockedAt[own.seat] > now,
    bot: Boolean(seats[own.seat]?.bot),
    mustCall: Boolean(settings.call_it) && !seats[own.seat]?.young,
    now,
  };
}

export function wakeAt({ play, now, startsAt, unlockedAt, limits, lastLookUntil, news, panels }: State) {
  if (!play) return Infinity;
  const counted = limits.filter((_, seat) => play.view.stall.owes_checkout[seat] || panels[seat]?.task);
  const times = [
    lastLookUntil,
    news?.until ?? 0,
    ...[startsAt, ...unlockedAt].map((ends) => nextSecond(ends, now)),
    ...counted.flatMap((limit) => (limit ? changesOf(limit, now) : [])),
    ...Object.values(panels).map(({ mistake }) => mistake?.until ?? 0),
  ];
  return Math.min(...times.filter((time) => time > now));
}

export function busy({ lastLookUntil, now }: State) {
  return now < lastLookUntil;
}

export function ending(state: State) {
  return state.play?.view.stall.result && !busy(state) ? state.play.view.stall : null;
}

// The market's state on the page. Each message shows at once: nothing is ever acted out ahead of a race.

/** @import { Limit } from "../../lib/clocks.js" */
/** @import { Effect, Moment } from "../../lib/store.js" */
/** @import { BoardAction } from "../index.js" */
/** @import { Panel, PanelAction, Situation } from "./panel-state.js" */
/** @import { ClearedEvent, Details, GaveEvent, MarketSettings, Move, OfferedEvent, OwnView, Play, PurchasedEvent } from "./types" */
import { limitFrom, nextSecond } from "../../lib/clocks.js";
import { eventsOf, tellOfTimeOuts, timedOut } from "../../lib/events.js";
import { t } from "../../lib/i18n.js";
import { act, follow, marking, NEW_PANEL } from "./panel-state.js";
import { reactions } from "./reactions.js";
import { changesOf } from "./timer.js";
import { spoken } from "./voice.js";
import { tell } from "./words.js";

const NEWS_MS = 1300;
const LAST_LOOK_MS = 2200;
const SOUNDS = /** @type {const} */ ({ purchased: "till", gave: "gift", cleared: "reveal", offered: "turn" });
const FIRST_CONTROL = {
  open: ".held.playable",
  offer: ".held",
  give: ":is(.held, .takes)",
  race: ":is(.held, .pass)",
};

/**
 * @typedef {object} State
 * @property {Play | null} play
 * @property {number} now
 * @property {number} startsAt The end of the countdown.
 * @property {number[]} unlockedAt By seat.
 * @property {Array<Limit | null>} limits By seat.
 * @property {Situation["painted"]} painted
 * @property {number} events How many have been heard of, which tells one piece of news from the next.
 * @property {{ event: (PurchasedEvent | ClearedEvent | OfferedEvent) & { automatic?: boolean }, count: number, until: number } | null} news
 * @property {(GaveEvent & { count: number }) | null} gift
 * @property {Move | null} pointed By a lesson.
 * @property {number} lastLookUntil The results wait until then.
 * @property {boolean} raced Whether anyone on this device has been in a race yet.
 * @property {Record<number, Panel>} panels By seat, for those on this device.
 *
 * @typedef {Play | BoardAction<Move> | PanelAction | { type: "painted", race: number }} Action
 * @typedef {(action: Action) => void} Dispatch
 * @typedef {import("../index.js").Company<MarketSettings, Details>} Company
 */

/** @type {State} */
export const START = {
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

/** @param {State} state @param {Company} company @param {OwnView} own @returns {Situation} */
export function situationOf({ play, painted, unlockedAt, now }, { seats, settings }, own) {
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

/** @param {State} before @param {Action} action @param {Company} company @param {Moment} moment @returns {[State, ...Effect[]]} */
export function update(before, action, company, moment) {
  const [state, ...effects] = obey({ ...before, now: moment.now }, action, company, moment);
  const panels = { ...state.panels };
  for (const own of state.play?.own ?? []) {
    const old = panels[own.seat] ?? NEW_PANEL;
    panels[own.seat] = follow(old, situationOf(state, company, own));
    const { task } = panels[own.seat];
    // A table that has been restarted has forgotten the marks.
    const forgotten = action.type === "play" && action.fresh;
    effects.push(
      ...marking(forgotten ? NEW_PANEL : (before.panels[own.seat] ?? NEW_PANEL), panels[own.seat], own),
    );
    // The cards cannot be drawn, and so cannot take the focus, until their box has been measured.
    const measured = old.box && !before.panels[own.seat]?.box;
    if (task && task !== old.task && task !== "race")
      effects.push({ do: "announce", text: t(`market.do.${task}`) });
    if (task && (task !== old.task || measured))
      effects.push({
        do: "focus",
        selector: task === "clear" ? ".pickers button" : `.panel-${own.seat} ${FIRST_CONTROL[task]}`,
      });
  }
  const raced = state.raced || Object.values(panels).some(({ task }) => task === "race");
  const after = { ...state, panels, raced };
  return [after, ...effects, ...spoken(before, after)];
}

/** @param {State} state @param {Action} action @param {Company} company @param {Moment} moment @returns {[State, ...Effect[]]} */
function obey(state, action, company, moment) {
  switch (action.type) {
    case "play":
      return receive(state, action, company, moment);
    case "painted":
      return [{ ...state, painted: { race: action.race, at: moment.now } }];
    case "point":
      return [{ ...state, pointed: action.move }];
    case "skip":
      return [{ ...state, lastLookUntil: 0 }];
    case "tick":
    case "away":
    case "recapped":
      return [state];
    default: {
      const own = state.play?.own.find(({ seat }) => seat === action.seat);
      if (!own) return [state];
      const [panel, ...effects] = act(state.panels[own.seat], action, situationOf(state, company, own));
      return [{ ...state, panels: { ...state.panels, [own.seat]: panel } }, ...effects];
    }
  }
}

/** @param {State} before @param {Play} play @param {Company} company @param {Moment} moment @returns {[State, ...Effect[]]} */
function receive(before, play, { seats }, { now, hurried }) {
  const { view } = play;
  const state = {
    ...before,
    play,
    startsAt: now + view.countdown_ms,
    unlockedAt: view.locked_ms.map((ms) => now + ms),
    limits: view.stall.scores.map((_, seat) => {
      const own = play.own.find((each) => each.seat === seat);
      return limitFrom(own ? own.clock : view.clocks[seat], now, before.limits[seat]);
    }),
  };
  const events = eventsOf(play);
  // Letting a race run out is an ordinary way to pass, and needs no telling.
  const news = play.fresh ? [] : events.filter(({ type }) => type !== "passed");
  const effects = tellOfTimeOuts(timedOut(news, seats).filter(({ mine }) => mine));
  for (const event of events) {
    const count = ++state.events;
    if (event.type === "purchased" || event.type === "cleared" || event.type === "offered")
      state.news = { event, count, until: play.fresh ? 0 : now + NEWS_MS };
    if (play.fresh) continue;
    if (event.type === "gave") state.gift = { ...event, count };
    if (event.type === "ended" && !hurried) state.lastLookUntil = now + LAST_LOOK_MS;
    if (event.type in SOUNDS) effects.push({ do: "sound", name: Reflect.get(SOUNDS, event.type) });
    effects.push({ do: "announce", text: tell(event, seats) });
  }
  if (!play.fresh) {
    const locked = [...seats.keys()].filter(
      (seat) => view.locked_ms[seat] && !(before.unlockedAt[seat] > now),
    );
    effects.push(...reactions(view.stall, events, locked));
    if (view.stall.phase === "clear" && before.play?.view.stall.phase !== "clear")
      effects.push({ do: "sound", name: "bell" });
  }
  // Until the frame that shows a new basket has been painted, a touch still belongs to the old one.
  if (view.race !== null && view.race !== before.play?.view.race)
    effects.push({ do: "await_paint", reply: { type: "painted", race: view.race } });
  return [state, ...effects];
}

/** @param {State} state */
export function wakeAt({ play, now, startsAt, unlockedAt, limits, lastLookUntil, news, panels }) {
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

/** @param {State} state */
export function busy({ lastLookUntil, now }) {
  return now < lastLookUntil;
}

/** @param {State} state */
export function ending(state) {
  return state.play?.view.stall.result && !busy(state) ? state.play.view.stall : null;
}

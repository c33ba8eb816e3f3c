// How each message and each touch changes the market's state. A message shows at once.

import { t } from "../../lib/i18n";
import type { Effect, Moment } from "../../lib/store";
import { limitFrom } from "../../table/clocks";
import { eventsOf, tellOfTimeOuts, timedOut } from "../../table/events";
import { act, follow, marking, NEW_PANEL } from "./panel-state";
import type { Play, PublicView } from "./protocol";
import { reactions } from "./reactions";
import { type Action, type Company, type State, type Supply, situationOf } from "./state";
import { soundsOf, tripOf } from "./trip";
import { spoken } from "./voice";
import { tell } from "./words";

const NEWS_MS = 1700;
/** No eye is quick enough to have found a card for the new basket by then. */
const MEANT_FOR_THE_LAST_BASKET_MS = 400;
const LAST_LOOK_MS = 2200;
/** A finger may still be on its way to a card, where the results will have their buttons. */
const LAST_TOUCH_MS = 500;
const SOUNDS = { purchased: "till", gave: "gift", cleared: "reveal", offered: "turn" } as const;
const FIRST_CONTROL = {
  open: ".held.playable",
  offer: ".held",
  give: ":is(.held, .takes)",
  race: ":is(.held, .pass)",
  push: ".push",
};

export function update(
  before: State,
  action: Action,
  company: Company,
  moment: Moment,
): [State, ...Effect[]] {
  const [state, ...effects] = obey({ ...before, now: moment.now }, action, company, moment);
  const panels = { ...state.panels };
  for (const own of state.play?.own ?? []) {
    const old = panels[own.seat] ?? NEW_PANEL;
    panels[own.seat] = follow(old, situationOf(state, company, own));
    const { task, selected } = panels[own.seat];
    // A table that has been restarted has forgotten the marks.
    const forgotten = action.type === "play" && action.fresh;
    effects.push(
      ...marking(forgotten ? NEW_PANEL : (before.panels[own.seat] ?? NEW_PANEL), panels[own.seat], own),
    );
    // The cards cannot be drawn, and so cannot take the focus, until their box has been measured.
    const measured = old.box && !before.panels[own.seat]?.box;
    if (task && task !== old.task && task !== "race")
      effects.push({ do: "announce", text: t(`market.do.${task}`) });
    if (task && (task !== old.task || measured || (old.selected !== null && selected === null)))
      effects.push({
        do: "focus",
        selector: task === "clear" ? ".pickers button" : `.panel-${own.seat} ${FIRST_CONTROL[task]}`,
      });
  }
  const raced = state.raced || Object.values(panels).some(({ task }) => task === "race");
  const after = { ...state, panels, raced };
  const landed = before.now < state.landsAt && state.landsAt <= state.now && state.landsAt === before.landsAt;
  if (landed && Object.values(panels).some(({ task }) => task === "race"))
    effects.push({ do: "announce", text: t("market.tell.landed") });
  return [after, ...effects, ...soundsOf(tripOf(before), tripOf(after)), ...spoken(before, after)];
}

function obey(state: State, action: Action, company: Company, moment: Moment): [State, ...Effect[]] {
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
      const chooser = action.type === "touch" ? own.seat : state.chooser;
      return [{ ...state, chooser, panels: { ...state.panels, [own.seat]: panel } }, ...effects];
    }
  }
}

/** A later message tells the time of the landing again, a little differently, so only a push changes it. */
function landingOf({ play, painted, landsAt }: State, view: PublicView, now: number) {
  const old = play?.view;
  if (view.race === old?.race) return view.holder === old.holder ? {} : { landsAt: now + view.lands_ms };
  // A clearance, or a purchase that is held back, has no landing in sight.
  const kept = view.held_back || view.stall.phase === "clear";
  const until = now + Math.min(MEANT_FOR_THE_LAST_BASKET_MS, kept ? Infinity : view.lands_ms);
  const wasLive = painted && painted.race === old?.race && now >= landsAt;
  return { landsAt: now + view.lands_ms, missed: wasLive ? { ...painted, until } : null };
}

function changeOf(...events: Array<Supply | undefined>) {
  const [old, basket] = events.map((event) => (event ? ("card" in event ? event.card : event.basket) : []));
  return {
    extra: basket.filter((food) => !old.includes(food)),
    missing: old.filter((food) => !basket.includes(food)),
  };
}

function receive(
  before: State,
  play: Play,
  { seats }: Company,
  { now, hurried }: Moment,
): [State, ...Effect[]] {
  const { view } = play;
  const state = {
    ...before,
    ...landingOf(before, view, now),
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
    if (event.type === "purchased" || event.type === "cleared" || event.type === "offered") {
      const [change, last] = [changeOf(state.news?.event, event), !view.stall.hand_sizes[event.seat]];
      state.news = { event, change, last, count, until: play.fresh ? 0 : now + NEWS_MS };
    }
    if (play.fresh) continue;
    // Nothing flies past someone who is looking for a card.
    if (event.type === "gave")
      state.gift = { ...event, count, flies: play.own.every(({ task }) => task !== "race") };
    if (event.type === "ended") state.lastLookUntil = now + (hurried ? LAST_TOUCH_MS : LAST_LOOK_MS);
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
  // Reactions count from the frame that shows the new foods.
  if (view.race !== null && view.race !== before.play?.view.race)
    effects.push({ do: "await_paint", reply: { type: "painted", race: view.race } });
  return [state, ...effects];
}

// How each message and each touch changes the market's state. A message shows at once: no animation holds up a race.

import { t } from "../../lib/i18n";
import type { Effect, Moment } from "../../lib/store";
import { limitFrom } from "../../table/clocks";
import { eventsOf, tellOfTimeOuts, timedOut } from "../../table/events";
import { act, follow, marking, NEW_PANEL } from "./panel-state";
import type { Play } from "./protocol";
import { reactions } from "./reactions";
import { type Action, type Company, type State, situationOf } from "./state";
import { spoken } from "./voice";
import { tell } from "./words";

const NEWS_MS = 1300;
const LAST_LOOK_MS = 2200;
const SOUNDS = { purchased: "till", gave: "gift", cleared: "reveal", offered: "turn" } as const;
const FIRST_CONTROL = {
  open: ".held.playable",
  offer: ".held",
  give: ":is(.held, .takes)",
  race: ":is(.held, .pass)",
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
      return [{ ...state, panels: { ...state.panels, [own.seat]: panel } }, ...effects];
    }
  }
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

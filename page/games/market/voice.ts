// What the voice says at the market: the calls, and what to do next. It never names a card in a hand.

import { t } from "../../lib/i18n";
import type { Effect } from "../../lib/store";
import type { State } from "./state";
import { tripOf } from "./trip";
import { callOf } from "./words";

function call(before: State, { news, now }: State) {
  // News that came with a fresh page was never shown as new.
  if (!news || news === before.news || news.until <= now) return "";
  return news.event.type === "purchased" ? callOf(news.event) : t(`market.call.${news.event.type}`);
}

/**
 * A clearance that the table has not been shown sounds like any other purchase. A checkout is asked for in the same
 * breath as the call, which it would otherwise cut short.
 */
function publicTask(state: State, seat: number) {
  const [{ play }, task] = [state, state.panels[seat]?.task];
  const owed = play?.own.find((own) => own.seat === seat)?.task;
  if (owed === "clear" && play?.view.stall.phase !== "clear") return "give";
  return task ?? (owed === "give" && tripOf(state)?.seat === seat ? owed : null);
}

/** The race is explained once: after that the words would only be in the way. */
function prompts(before: State, state: State) {
  return Object.keys(state.panels)
    .map(Number)
    .map((seat) => {
      if (state.panels[seat].mistake && !before.panels[seat]?.mistake) return t("market.keeper.refusing");
      const task = publicTask(state, seat);
      const fresh = task && task !== publicTask(before, seat) && !(task === "race" && before.raced);
      return fresh ? t(`market.do.${task}`) : "";
    });
}

/** A new basket cuts off whatever was being said. */
export function spoken(before: State, state: State): Effect[] {
  const news = call(before, state);
  const text = [...new Set([news, ...prompts(before, state)])].filter(Boolean).join(" ");
  const race = state.play?.view.race ?? null;
  return text || (race !== null && race !== before.play?.view.race)
    ? [{ do: "speak", text, ...(news && { news, call: news }) }]
    : [];
}

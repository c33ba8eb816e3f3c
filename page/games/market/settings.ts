// What the host can set at the market, for the table and for each seat.

import { edition } from "../../editions/index";
import { seconds, t } from "../../lib/i18n";
import type { SeatView } from "../../lib/protocol";
import { chipChoice, toggle } from "../../lib/widgets";
import type { Rivals } from "../../table/game";
import type { LobbyView, MarketSettings } from "./protocol";
import { LADDER, MAX_CAP_MS, MAX_SET_DELAY_MS, RELAXED_RUNGS, RIVALS_MS } from "./protocol";

const CAPS_MS = [MAX_CAP_MS, 250, 150, 80, 0];
const DELAYS_MS = [0, 250, 500, 1000, 1500, 2000, 3000, 4000, MAX_SET_DELAY_MS];

export function delayOf(ms: number) {
  return ms >= 50 ? `+${seconds(ms)}` : "";
}

/** In words, where there is room: a bare "+2 s" reads as extra time. */
export function waitOf(ms: number) {
  return delayOf(ms) && t("market.seat.waits", { time: seconds(ms) });
}

type Change = ((settings: Partial<MarketSettings>) => unknown) | null;

function isRelaxed({ pace, options }: Partial<MarketSettings>) {
  return pace ? pace === "relaxed" : Boolean(options?.kids);
}

export const rivals: Rivals = {
  ladder: LADDER,
  describe: (strength) => t("market.rivals", { time: seconds(RIVALS_MS[strength - 1]) }),
  speed: { isRelaxed, relaxedRungs: RELAXED_RUNGS },
};

export function settingsFields(settings: Partial<MarketSettings>, change: Change, dealt: boolean) {
  return [
    toggle(
      t("market.option.call_it"),
      Boolean(settings.call_it),
      change && ((call_it) => change({ call_it })),
      t("market.option.call_it.note"),
    ),
    toggle(
      t("market.option.relaxed"),
      isRelaxed(settings),
      dealt ? null : change && ((on) => change({ pace: on ? "relaxed" : "brisk" })),
      t("market.option.relaxed.note"),
    ),
  ];
}

export function summary(settings: Partial<MarketSettings>) {
  const on = { call_it: settings.call_it, relaxed: isRelaxed(settings) };
  return Object.entries(on).flatMap(([name, on]) => (on ? t(`market.option.${name}`) : []));
}

export function moreSettingsFields({ settings }: LobbyView, change: Change) {
  return [
    toggle(
      t("market.option.even_out"),
      settings.even_out,
      change && ((even_out) => change({ even_out })),
      t("market.option.even_out.note"),
    ),
    edition.can.invite &&
      chipChoice(
        t("market.option.cap"),
        CAPS_MS.map((n) => [n, t("seat.ms", { n })]),
        settings.cap_ms,
        change && ((cap_ms) => change({ cap_ms })),
        t("market.option.cap.note"),
      ),
  ];
}

export function seatFields(
  { seats, waiting, details }: LobbyView,
  seat: SeatView,
  change: (changes: object) => unknown,
) {
  const everyone = [...seats, ...waiting];
  if (everyone.filter(({ face }) => face !== "bot").length < 2) return null;
  const delay = details.set_delays_ms[everyone.findIndex(({ id }) => id === seat.id)] ?? 0;
  const delays = DELAYS_MS.map((ms) => [ms, ms ? seconds(ms, 2) : t("app.none")] as [number, string]);
  return chipChoice(
    t("market.seat.delay"),
    delays,
    delay,
    (delay_ms) => change({ settings: { delay_ms } }),
    t("market.seat.delay.note"),
  );
}

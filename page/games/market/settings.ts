// What the host can set at the market, for the table and for each seat.

import { edition } from "../../editions/index";
import { seconds, t } from "../../lib/i18n";
import type { SeatView } from "../../lib/protocol";
import { choice, toggle } from "../../lib/widgets";
import type { LobbyView, MarketSettings } from "./protocol";
import { MAX_CAP_MS, MAX_SET_DELAY_MS } from "./protocol";

const CAPS_MS = [MAX_CAP_MS, 250, 150, 80, 0];
const DELAYS_MS = [0, 250, 500, 1000, 1500, 2000, 3000, 4000, MAX_SET_DELAY_MS];

export function delayOf(ms: number) {
  return ms >= 50 ? `+${seconds(ms)}` : "";
}

/** In words, where there is room: a bare "+2 s" reads as extra time. */
export function waitOf(ms: number) {
  return delayOf(ms) && t("market.seat.waits", { time: seconds(ms) });
}

export function settingsFields(
  { settings, stage, details, unavailable_presets }: LobbyView,
  change: ((settings: Partial<MarketSettings>) => unknown) | null,
) {
  const { options } = settings;
  const beforeDeal = stage === "lobby" ? change : null;
  const noRoom = unavailable_presets.length > 0 && Boolean(options.kids);
  const caps = CAPS_MS.map((n) => [n, t("seat.ms", { n })] as [number, string]);
  return [
    toggle(
      t("market.option.kids"),
      Boolean(options.kids),
      noRoom ? null : beforeDeal && ((kids) => beforeDeal({ options: { kids } })),
      t(noRoom ? "market.small_screen.why" : "market.option.kids.note"),
    ),
    toggle(
      t("market.option.even_out"),
      settings.even_out,
      change && ((even_out) => change({ even_out })),
      t("market.option.even_out.note"),
    ),
    toggle(
      t("market.option.relaxed"),
      details.relaxed,
      beforeDeal && ((on) => beforeDeal({ pace: on ? "relaxed" : "brisk" })),
      t("market.option.relaxed.note"),
    ),
    toggle(
      t("market.option.call_it"),
      settings.call_it,
      change && ((call_it) => change({ call_it })),
      t("market.option.call_it.note"),
    ),
    edition.can.invite &&
      choice(
        t("market.option.cap"),
        caps,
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
  const delay = details.set_delays_ms[[...seats, ...waiting].findIndex(({ id }) => id === seat.id)] ?? 0;
  const delays = DELAYS_MS.map((ms) => [ms, ms ? seconds(ms, 2) : t("app.none")] as [number, string]);
  return [
    (!seat.bot || seat.stand_in) &&
      toggle(t("seat.young"), seat.young, (young) => change({ young }), t("market.seat.young.note")),
    (!seat.bot || seat.stand_in) &&
      !seat.young &&
      toggle(
        t("market.seat.more_time"),
        Boolean(seat.settings.more_time),
        (more_time) => change({ settings: { more_time } }),
        t("market.seat.more_time.note"),
      ),
    choice(
      t("market.seat.delay"),
      delays,
      delay,
      (delay_ms) => change({ settings: { delay_ms } }),
      t("market.seat.delay.note"),
    ),
  ];
}

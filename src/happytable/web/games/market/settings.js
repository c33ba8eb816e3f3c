// What the host can set at the market, for the table and for each seat.

/** @import { SeatView } from "../../net/protocol" */
/** @import { LobbyView, MarketSettings } from "./types" */
import { seconds, t } from "../../lib/i18n.js";
import { choice, toggle } from "../../lib/widgets.js";
import { pocket } from "../../net/edition.js";

const CAPS_MS = [400, 250, 150, 80, 0];
const DELAYS_MS = [0, 250, 500, 1000, 1500, 2000, 3000, 4000, 5000];

/** @param {number} ms */
export function delayOf(ms) {
  return ms >= 50 ? `+${seconds(ms)}` : "";
}

/** In words, where there is room: a bare "+2 s" reads as extra time. @param {number} ms */
export function waitOf(ms) {
  return delayOf(ms) && t("market.seat.waits", { time: seconds(ms) });
}

/** @param {LobbyView} lobby @param {((settings: Partial<MarketSettings>) => unknown) | null} change */
export function settingsFields({ settings, stage, details }, change) {
  const { options } = settings;
  const beforeDeal = stage === "lobby" ? change : null;
  const caps = CAPS_MS.map((n) => /** @type {[number, string]} */ ([n, t("seat.ms", { n })]));
  return [
    toggle(
      t("market.option.kids"),
      Boolean(options.kids),
      beforeDeal && ((kids) => beforeDeal({ options: { kids } })),
      t("market.option.kids.note"),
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
    !pocket &&
      choice(
        t("market.option.cap"),
        caps,
        settings.cap_ms,
        change && ((cap_ms) => change({ cap_ms })),
        t("market.option.cap.note"),
      ),
  ];
}

/** @param {LobbyView} lobby @param {SeatView} seat @param {(changes: object) => unknown} change */
export function seatFields({ seats, waiting, details }, seat, change) {
  const delay = details.set_delays_ms[[...seats, ...waiting].findIndex(({ id }) => id === seat.id)] ?? 0;
  const delays = DELAYS_MS.map(
    (ms) => /** @type {[number, string]} */ ([ms, ms ? seconds(ms, 2) : t("app.none")]),
  );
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

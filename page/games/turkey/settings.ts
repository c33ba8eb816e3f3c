// What the host can set at a table of turkey.

import { t } from "../../lib/i18n";
import { choice, toggle } from "../../lib/widgets";
import type { LobbyView, TurkeySettings } from "./protocol";

const TURN_CLOCKS = [0, 15, 30, 60, 120];

export function settingsFields(
  { settings, stage }: LobbyView,
  change: ((settings: Partial<TurkeySettings>) => unknown) | null,
) {
  const beforeDeal = stage === "lobby" ? change : null;
  const clocks = TURN_CLOCKS.map((n) => [n, n ? t("app.seconds", { n }) : t("app.none")] as [number, string]);
  return [
    toggle(
      t("turkey.option.open_piles"),
      Boolean(settings.options.open_piles),
      beforeDeal && ((open_piles) => beforeDeal({ options: { open_piles } })),
      t("turkey.option.open_piles.note"),
    ),
    toggle(
      t("turkey.option.hints"),
      settings.hints,
      change && ((hints) => change({ hints })),
      t("turkey.option.hints.note"),
    ),
    choice(
      t("turkey.option.clock"),
      clocks,
      settings.turn_clock,
      change && ((turn_clock) => change({ turn_clock })),
      t("turkey.option.clock.note"),
    ),
  ];
}

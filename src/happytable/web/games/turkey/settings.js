// What the host can set at a table of turkey.

/** @import { LobbyView, TurkeySettings } from "./types" */
import { t } from "../../lib/i18n.js";
import { choice, toggle } from "../../lib/widgets.js";

const TURN_CLOCKS = [0, 15, 30, 60, 120];

/** @param {LobbyView} lobby @param {((settings: Partial<TurkeySettings>) => unknown) | null} change */
export function settingsFields({ settings, stage }, change) {
  const { options } = settings;
  /** @param {string} name */
  const option = (name) =>
    change && stage === "lobby"
      ? (/** @type {unknown} */ value) => change({ options: { [name]: value } })
      : null;
  const clocks = TURN_CLOCKS.map(
    (n) => /** @type {[number, string]} */ ([n, n ? t("app.seconds", { n }) : t("app.none")]),
  );
  const ties = ["nearest", "heaviest"].map(
    (tie) => /** @type {[string, string]} */ ([tie, t(`turkey.option.tie.${tie}`)]),
  );
  return [
    toggle(
      t("turkey.option.open_piles"),
      Boolean(options.open_piles),
      option("open_piles"),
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
    toggle(t("turkey.option.refill"), Boolean(options.refill_inspected), option("refill_inspected")),
    choice(t("turkey.option.tie"), ties, options.slaughter_tie ?? "nearest", option("slaughter_tie")),
  ];
}

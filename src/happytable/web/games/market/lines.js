// The one line, for whoever has nothing to do or has just grabbed wrongly.

/** @import { MarketView, Reason } from "../../net/protocol" */
/** @import { Moment } from "./board.js" */
import { t } from "../../kit/i18n.js";
import { nameOf } from "../../kit/people.js";
import { cardName } from "./pieces.js";

/** @param {Moment} moment @param {MarketView} view */
export function waitingLine({ seats, race, startsAt, now }, view) {
  if (view.result) return t("market.tell.ended", { name: nameOf(seats[view.hand_sizes.indexOf(0)]) });
  if (view.actor !== null) return t(`market.wait.${view.phase}`, { name: nameOf(seats[view.actor]) });
  const paying = view.owes_checkout.indexOf(true);
  if (race === null)
    return paying < 0 || startsAt > now
      ? t("market.wait.ready")
      : t("market.wait.give", { name: nameOf(seats[paying]) });
  if (view.seat === null) return t("market.wait.race");
  return t(view.supplier === view.seat ? "market.wait.supplier" : "market.wait.others");
}

/** @param {Reason} reason */
export function mistakeLine({ code, params }) {
  if (code === "wrong_call") return t("market.wrong.call", { call: t(`market.word.${params.call}`) });
  const [extra, missing] = [cardName(params.extra), cardName(params.missing)];
  if (extra && missing) return t("market.wrong.both", { extra, missing });
  if (extra) return t("market.wrong.extra", { extra });
  return missing ? t("market.wrong.missing", { missing }) : t("market.wrong.same");
}

// The one line that says what to do, or what everyone is waiting for.

import { t } from "../../lib/i18n";
import { nameOf } from "../../lib/people";
import type { OwnView } from "./protocol";
import type { Company, State } from "./state";
import { situationOf } from "./state";
import { marginOf, mistakeLine } from "./words";

/** On a shared device each panel has its own line instead. */
export function status(state: State, company: Company) {
  const own = state.play?.own ?? [];
  if (own.length > 1) return t("market.open_hands");
  return own.length ? panelLine(state, company, own[0]) : waitingLine(state, company, null);
}

export function panelLine(state: State, company: Company, own: OwnView) {
  const { task, mistake, reaching, selected, late } = state.panels[own.seat];
  const { locked, race, landed, sharing } = situationOf(state, company, own);
  if (mistake) return mistakeLine(mistake.reason);
  if (locked && task === "race") return t("refused.locked_out");
  if (reaching?.race === race && reaching.place !== null)
    return t(company.details?.delays_ms[own.seat] ? "market.yielding" : "market.reaching");
  if (late && !sharing) return marginOf("lost", late.margin);
  if (task === "race" && !landed) return t("market.wait.landing");
  if (task === "race" && own.by_hand)
    return t(sharing ? "market.do.slide" : selected === null ? "market.do.choose" : "market.do.call");
  return task ? t(`market.do.${task}`) : waitingLine(state, company, own.seat);
}

function waitingLine({ play, news, startsAt, landsAt, now }: State, { seats }: Company, seat: number | null) {
  if (!play) return "";
  const { stall, race } = play.view;
  if (stall.result) return t("market.closed");
  if (stall.actor !== null) return t(`market.wait.${stall.phase}`, { name: nameOf(seats[stall.actor]) });
  const paying = stall.owes_checkout.findIndex((owes, payer) => owes && payer !== stall.supplier);
  if (race === null)
    return paying < 0 || startsAt > now
      ? t("market.wait.ready")
      : t("market.wait.give", { name: nameOf(seats[paying]) });
  if (now < landsAt) return t("market.wait.landing");
  if (seat === null) return t("market.wait.race");
  if (stall.supplier !== seat) return t("market.wait.others");
  return t(news?.event.type === "offered" ? "market.wait.offered" : "market.wait.supplier");
}

// Moving a seat to another device, when a phone has died, and moving it back.

import { h } from "../../lib/dom";
import { t } from "../../lib/i18n";
import { button } from "../../lib/widgets";
import type { Table } from "./controls";
import { everyone, namesOf } from "./seats";
import { watcherName } from "./watchers";

const UNREAD_MS = 700;

/** What a claim for these seats is waiting for. */
function awaited({ lobby }: Table, ids: number[]) {
  if (lobby.deserted) return "claim.deserted";
  const alone =
    !lobby.locked && lobby.seats.every((seat) => (seat.bot && !seat.stand_in) || ids.includes(seat.id));
  return alone && lobby.seats.some((seat) => seat.host) ? "claim.waiting.alone" : "claim.waiting";
}

export function claimButtons(table: Table) {
  const { claims, claimable, claim_refused, me } = table.lobby;
  const asked = claims.find(({ watcher }) => watcher === me);
  if (asked) return [h("p", { role: "status" }, t(awaited(table, asked.seats), { name: watcherName(me) }))];
  const choices = claimable.flatMap((ids) => (ids.length > 1 ? [ids, ...ids.map((id) => [id])] : [ids]));
  const buttons = choices.map((seats) =>
    button(t("claim.ask", { count: seats.length, names: namesOf(table, seats) }), () =>
      table.ask({ type: "claim", seats }),
    ),
  );
  return claim_refused ? [h("p", { role: "alert" }, t("claim.refused")), ...buttons] : buttons;
}

/** For a device that comes back to find all its seats elsewhere. */
export function takeBackButtons(table: Table) {
  const lent = everyone(table).filter((seat) => seat.mine_to_take_back);
  if (!lent.length || everyone(table).some((seat) => seat.mine)) return [];
  const ids = lent.map(({ id }) => id);
  const takeBack = () => ids.map((seat) => table.ask({ type: "take_back", seat }));
  return [
    h("p", { role: "alert" }, t("claim.taken", { names: namesOf(table, ids) })),
    button(t("claim.take_back"), takeBack, { primary: true }),
  ];
}

/** It appears over Skip, where a finger may be on its way. */
function takeNoTapYet(request: Element) {
  for (const answer of request.querySelectorAll("button"))
    answer.animate({ pointerEvents: ["none", "none"] }, UNREAD_MS);
}

/** The host's question. It floats over the top bar, so that no card moves. */
export function claimRequest(table: Table) {
  const [claim] = table.lobby.may_run ? table.lobby.claims : [];
  if (!claim) return null;
  const grant = (allow: boolean) => () => table.ask({ type: "grant", claim: claim.id, allow });
  return h(
    "div",
    { class: "request", role: "alert", key: claim.id, created: takeNoTapYet },
    h(
      "span",
      {},
      t("claim.request", { name: watcherName(claim.watcher), names: namesOf(table, claim.seats) }),
    ),
    button(t("claim.allow"), grant(true), { primary: true }),
    button(t("claim.deny"), grant(false)),
  );
}

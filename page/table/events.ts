// The events of a `play` notice, and the moves among them that were made for someone.

import { list, t } from "../lib/i18n";
import { nameOf } from "../lib/people";
import type { SeatView } from "../lib/protocol";
import type { Effect } from "../lib/store";

export function eventsOf<Event extends object>({
  events,
  automatic,
}: {
  events: Event[];
  automatic?: number[];
}): Array<Event & { automatic?: boolean }> {
  return automatic
    ? events.map((event, index) => ({ ...event, automatic: automatic.includes(index) }))
    : events;
}

/** The people whose time ran out. */
export function timedOut(
  events: Array<{ type: string; seat?: number; automatic?: boolean }>,
  seats: SeatView[],
) {
  return seats.filter(
    (info, seat) => !info.bot && events.some((event) => event.automatic && event.seat === seat),
  );
}

export function tellOfTimeOuts(late: SeatView[]): Effect[] {
  return late.length ? [{ do: "toast", text: t("seat.timed_out", { names: list(late.map(nameOf)) }) }] : [];
}

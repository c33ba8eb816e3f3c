// The events of a `play` notice, and the moves among them that were made for someone.

/** @import { SeatView } from "../net/protocol" */
/** @import { Effect } from "./store.js" */
import { list, t } from "./i18n.js";
import { nameOf } from "./people.js";

/**
 * @template {object} Event
 * @param {{ events: Event[], automatic?: number[] }} play @returns {Array<Event & { automatic?: boolean }>}
 */
export function eventsOf({ events, automatic }) {
  return automatic
    ? events.map((event, index) => ({ ...event, automatic: automatic.includes(index) }))
    : events;
}

/** The people whose time ran out. @param {Array<{ type: string, seat?: number, automatic?: boolean }>} events @param {SeatView[]} seats */
export function timedOut(events, seats) {
  return seats.filter(
    (info, seat) => !info.bot && events.some((event) => event.automatic && event.seat === seat),
  );
}

/** @param {SeatView[]} late @returns {Effect[]} */
export function tellOfTimeOuts(late) {
  return late.length ? [{ do: "toast", text: t("seat.timed_out", { names: list(late.map(nameOf)) }) }] : [];
}

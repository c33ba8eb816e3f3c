"""The "1, 2, 3" before the picks are turned over, which every page at a table counts together."""

from happytable.table.context import Context

BEATS = 3
MARGIN = 0.2
"""For the last token to be seen going down, and for a notice that is slower than usual."""
MAX_ONE_WAY = 1.0
"""A page that is further away than this does not hold up the rest."""
GATHERING = 2.5
"""For a device that has been passed round to be put where everyone can see it."""


def turning_time(context: Context, now: float) -> float | None:
    """Late enough for the furthest page to count from "1". Nobody counts at a table where only bots play."""
    state, pages, beat = context.state, context.connections.all, context.timing.count_beat
    if len(pages) < 2 or not beat or all(seat.bot for seat in state.lobby.seats):
        return None
    one_way = min(max(page.round_trip or 0.0 for page in pages) / 2, MAX_ONE_WAY)
    shared = any(len(state.seats_of(page)) > 1 for page in pages)
    return now + one_way + (GATHERING if shared else MARGIN) + BEATS * beat

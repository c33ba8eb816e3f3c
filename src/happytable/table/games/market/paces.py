"""How quickly each player who needs time finds a card, so that easy bots can keep to their pace."""

from collections.abc import Collection
from math import erfc, exp, log, pi, sqrt

from msgspec.structs import replace

from happytable.table.context import Context
from happytable.table.games.market.handicaps import Shopper
from happytable.table.games.market.settings import lobby_of

MIN_PACE_MS, MAX_PACE_MS = 1200, 12_000
SPREAD = 0.4
"""The standard deviation of the logarithms of one person's times."""
RACES_REMEMBERED = 8


def after_looking(seat: Shopper, ms: float, found: bool) -> Shopper:
    """The pace is a running mean of logarithms.

    A look that was cut short counts for what it would probably have taken. Leaving those out would keep only
    a player's quick times, and the bots would speed up until they won every race.
    """
    gap = log(max(ms, 1) / seat.pace_ms)
    if not found:
        gap = SPREAD * _mean_beyond(gap / SPREAD)
    races = min(seat.races_paced + 1, RACES_REMEMBERED)
    pace = seat.pace_ms * exp(min(max(gap, -1), 1) / (races + 0.5))
    return replace(seat, pace_ms=round(min(max(pace, MIN_PACE_MS), MAX_PACE_MS)), races_paced=races)


def _mean_beyond(z: float) -> float:
    """The mean of a standard normal variable that is known to exceed z."""
    return sqrt(2 / pi) * exp(-z * z / 2) / erfc(z / sqrt(2))


class Paces:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._race: int | None = None
        self._looking_since: dict[int, float] = {}

    def follow(self, race: int | None, looking: Collection[int], now: float) -> None:
        """Call it after every change, with the seats that are looking for a card."""
        for seat in list(self._looking_since):
            if race != self._race or seat not in looking:
                self._end_look(seat, now, found=False)
        self._race, seats = race, lobby_of(self._context.state).seats
        for seat in looking:
            if seats[seat].sets_the_pace:
                self._looking_since.setdefault(seat, now)

    def answered(self, seat: int, now: float) -> None:
        """The seat has grabbed a fitting card, or passed."""
        if seat in self._looking_since:
            self._end_look(seat, now, found=True)

    def interrupt(self) -> None:
        self._looking_since.clear()

    def _end_look(self, seat: int, now: float, found: bool) -> None:
        lobby, ms = lobby_of(self._context.state), (now - self._looking_since.pop(seat)) * 1000
        self._context.log.write(
            lobby.replacing(lobby.seats[seat], after_looking(lobby.seats[seat], ms, found))
        )

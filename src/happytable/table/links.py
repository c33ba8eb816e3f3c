"""One open page, and how far away it is."""

from statistics import median

from happytable.table.notices import Ping

PINGS_KEPT = 7
FIRST_PINGS = 3
"""Sent back to back, so that a newcomer's round trip is known before its first race."""


class Link:
    __slots__ = (
        "_ping",
        "_pinged_at",
        "_trips",
        "cursor",
        "device",
        "heard_at",
        "round_trip",
        "screen",
        "seats",
    )

    def __init__(self, device: str, screen: bool = False) -> None:
        self.device = device
        self.screen = screen
        """A big screen holds no seat, even if another tab on its device does."""
        self.seats: tuple[int, ...] = ()
        self.cursor: int | None = None
        """The index of the first event that it has not been sent; None until it has caught up."""
        self.heard_at = 0.0
        self.round_trip: float | None = None
        self._trips: list[float] = []
        self._ping = 0
        self._pinged_at: dict[int, float] = {}

    def ping(self, now: float, round_trips: list[int | None]) -> Ping:
        self._ping += 1
        self._pinged_at[self._ping] = now
        self._pinged_at.pop(self._ping - PINGS_KEPT, None)
        return Ping(self._ping, round_trips)

    def pong(self, n: int, now: float) -> bool:
        """Returns whether to ping again at once."""
        if n not in self._pinged_at:
            return False
        self._trips = [*self._trips[1 - PINGS_KEPT :], now - self._pinged_at.pop(n)]
        self.round_trip = median(self._trips)
        return len(self._trips) < FIRST_PINGS

"""Whether the players can play just now. While they cannot, no clock runs and no bot moves."""

from happytable.table.broadcast import Audience
from happytable.table.connections import Connection
from happytable.table.timing import Timing


class Attention:
    def __init__(self, timing: Timing) -> None:
        self._timing = timing
        self._linger_until = 0.0
        self._have_lingered: set[str] = set()
        self.lingering: tuple[Connection, ...] = ()
        """The players' pages that are still showing the last game's ending."""

    @property
    def deadline(self) -> float | None:
        return self._linger_until if self.lingering else None

    def new_game(self, now: float) -> None:
        self._linger_until = now + self._timing.lingering
        self._have_lingered = set()

    def linger(self, page: Connection, on: bool) -> None:
        """A device may linger once in each game, since stopping a game resets its clocks."""
        if not on:
            self.lingering = tuple(each for each in self.lingering if each is not page)
        elif page.device not in self._have_lingered:
            self._have_lingered.add(page.device)
            self.lingering += (page,)

    def can_play(self, audience: Audience, now: float) -> bool:
        if self.lingering:
            self.lingering = tuple(
                page for page in self.lingering if audience.get(page) and now < self._linger_until
            )
        for page, seats in audience.items():
            if seats and not page.cut_off:
                return not self.lingering
        return False

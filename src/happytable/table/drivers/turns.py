"""The driver for a game of turns: bots that take a moment, and an optional clock.

A game's subclass says what may be seen, in `public_view` and `own_view`.
"""

from collections.abc import Iterator

from happytable.table.context import Context
from happytable.table.drivers.driver import Alarm, Driver, Limit
from happytable.table.protocol.commands import MakeMove, SeatCommand
from happytable.table.protocol.notices import TimeLeft
from happytable.table.requests import Request

BOT_PAUSE = (0.6, 1.6)


class Turns(Driver):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._events_staged = len(self.playthrough.events)
        self._staged_by = 0.0
        """When the pages will have acted those events out. A clock starts no sooner."""

    def seconds_allowed(self, seat: int) -> float:
        """For the decision that the seat has now; 0 for no limit."""
        return 0

    def refresh(self, now: float) -> None:
        timing, state, limits = self.context.timing, self.context.state, self.limits
        news, self._events_staged = (
            len(self.playthrough.events) - self._events_staged,
            len(self.playthrough.events),
        )
        self._staged_by = max(self._staged_by, now) + timing.staging * max(news - 1, 0)
        to_move = self.position.to_move()
        for seat in self.bots.planning():
            if seat not in to_move or not state.lobby.seats[seat].bot:
                self.bots.cancel(seat)
        self.limits = {}
        for seat in to_move:
            level, turn = state.lobby.seats[seat].bot, state.turns[seat]
            if level:
                if not self.bots.has_planned(seat, turn):
                    self.bots.plan(
                        seat, level, turn, now + timing.bots * self.context.rng.uniform(*BOT_PAUSE)
                    )
            elif length := self.seconds_allowed(seat):
                unchanged = seat in limits and limits[seat].decision == (turn, length)
                self.limits[seat] = (
                    limits[seat] if unchanged else Limit((turn, length), self._staged_by + length, length)
                )

    def alarms(self) -> Iterator[Alarm]:
        for seat in self.bots.planning():
            yield self.bots.due(seat), self._bot_moves, seat
        for seat, limit in self.limits.items():
            yield limit.ends, self._time_is_up, seat

    def _bot_moves(self, seat: int, now: float) -> None:
        self.make(self.bots.take(seat))

    def _time_is_up(self, seat: int, now: float) -> None:
        self.make(self.bots.quick_choice(seat), overdue=True)

    def obey(self, request: Request[SeatCommand], now: float) -> None:
        assert isinstance(request.command, MakeMove)
        self.make(self.read_move(request.command))
        self.context.requests.accept(request)
        # Whoever moves has watched, or skipped, all that came before.
        self._staged_by = min(self._staged_by, now)

    def version(self) -> object:
        return len(self.playthrough.moves), self.running, *self.limits.items()

    def clocks(self, now: float) -> list[TimeLeft | None]:
        """By seat; empty when nobody has a limit."""
        limits = self.limits
        return [limits[seat].clock(now) if seat in limits else None for seat in self.seats] if limits else []

"""Pings, which measure each page's round trip and find the pages that have gone."""

from collections.abc import Mapping

from happytable.table.connections import Connection
from happytable.table.context import Context
from happytable.table.plugin import Plugin


class Heartbeat:
    def __init__(self, context: Context, plugins: Mapping[str, Plugin]) -> None:
        self._context = context
        self._connections = context.connections
        self._state = context.state
        self._plugins = plugins
        self.deadline = 0.0

    @property
    def _plugin(self) -> Plugin:
        return self._plugins[self._state.lobby.game]

    def start(self, now: float) -> None:
        self.deadline = now + self._plugin.ping_every

    def ping(self, connection: Connection, now: float) -> None:
        self._send_ping(connection, now, self._round_trips())

    def beat(self, now: float, on_the_clock: bool) -> None:
        self.start(now)
        timing = self._context.timing
        if on_the_clock:
            self.deadline = min(self.deadline, now + timing.ping_on_the_clock)
        round_trips: list[int | None] = []
        for connection in self._connections.open:
            silence = now - connection.heard_at
            if silence > timing.silence:
                self._connections.hang_up(connection)
            elif on_the_clock or silence >= self._plugin.ping_after_silence:
                connection.check_answers(now, timing.unanswered)
                round_trips = round_trips or self._round_trips()
                self._send_ping(connection, now, round_trips)

    def _send_ping(self, connection: Connection, now: float, round_trips: list[int | None]) -> None:
        told = [] if connection in self._connections.outside else round_trips
        self._connections.send(connection, connection.ping(now, told))

    def _round_trips(self) -> list[int | None]:
        trips = map(self._context.round_trip, range(len(self._context.state.lobby.seats)))
        return [None if trip is None else round(trip * 1000) for trip in trips]

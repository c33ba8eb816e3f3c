"""Telling each page what has changed in the game. It alone remembers how much each has been told."""

from collections import deque
from typing import Any

from msgspec import Raw

from happytable.table.connections import Connection
from happytable.table.context import Context
from happytable.table.drivers.driver import Driver
from happytable.table.protocol.notices import Play, encode


class Broadcast:
    """For one game, from its deal."""

    def __init__(self, table: Context, driver: Driver) -> None:
        self._state = table.state
        self._connections = table.connections
        self._driver = driver
        self._game_id = table.state.game_id or ""
        self._seats_told = {each: table.state.seats_of(each) for each in table.connections.all}
        """The pages that are up to date, and for which seats. Any other has to catch up."""
        self._version: object = None
        self._moves_told = self._events_told = 0
        self._delayed: deque[tuple[float, Connection, Play[Any, Any, Any]]] | None = None

    @property
    def deadline(self) -> float | None:
        return self._delayed[0][0] if self._delayed else None

    def tell(self, now: float) -> None:
        driver, state, moves = self._driver, self._state, self._driver.play.moves
        seats_now = {each: state.seats_of(each) for each in self._connections.all}
        version = driver.version()
        if version != self._version or seats_now != self._seats_told or len(moves) != self._moves_told:
            self._tell_changes(seats_now, version != self._version, now)
            self._seats_told, self._version, self._moves_told = seats_now, version, len(moves)
        while self._delayed and self._delayed[0][0] <= now:
            _, connection, play = self._delayed.popleft()
            if seats_now.get(connection) == ():
                self._connections.send(connection, play)

    def _tell_changes(self, seats_now: dict[Connection, tuple[int, ...]], to_all: bool, now: float) -> None:
        driver = self._driver
        rules, events, shown = driver.play.game, driver.play.events, driver.events_shown()
        view, news, witness = (
            Raw(encode(driver.public_view(now))),
            events[self._events_told : shown],
            rules.witness,
        )
        # A move that is hidden from the others is still told to whoever made it.
        movers = set() if to_all else {move.seat for move in driver.play.moves[self._moves_told :]}
        for connection, seats in seats_now.items():
            fresh = self._seats_told.get(connection) != seats
            if not (to_all or fresh or movers.intersection(seats)):
                continue
            told = events[rules.recent(events[:shown]) : shown] if fresh else news
            seen = [event for each in told if (event := witness(each, seats))]
            play = Play(self._game_id, view, [driver.own_view(seat, now) for seat in seats], seen, fresh)
            if seats or not (delay := driver.spectators_delay()):
                self._connections.send(connection, play)
            else:
                self._delayed = self._delayed or deque()
                self._delayed.append((now + delay, connection, play))
        self._events_told = shown

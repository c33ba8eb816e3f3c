"""One game from its set-up on: the position, the moves so far, and what each seat has seen."""

from collections.abc import Collection, Iterator, Sequence
from copy import copy
from typing import Any, Self

from happytable.core.game import Game
from happytable.core.types import Event, Move, Observation


def numbered_names(players: int) -> list[str]:
    return [f"P{seat + 1}" for seat in range(players)]


class Playthrough:
    """The project's own handle on a game, secrets included. Outside programs use Match."""

    def __init__(self, game: Game, names: Sequence[str], options: Any, setup: Any) -> None:
        self.game = game
        self.names = list(names)
        self.options = options
        self.setup = setup
        self.moves: list[Move] = []
        self.state: Any
        self.state, self.events = game.start(setup, len(names), options)
        self._seen: dict[int | None, tuple[int, list[Event]]] = {}

    def play(self, move: Move) -> list[Event]:
        events: list[Event] = self.state.play(move)
        self.moves.append(move)
        self.events += events
        return events

    def witnessed(self, seats: Collection[int], since: int = 0) -> list[Event]:
        """The events from index `since` on, as someone who holds `seats` sees them."""
        witness = self.game.witness
        return [seen for event in self.events[since:] if (seen := witness(event, seats)) is not None]

    def observe(self, seat: int | None) -> Observation:
        counted, seen = self._seen.get(seat) or (0, [])
        seen += self.witnessed(() if seat is None else (seat,), counted)
        self._seen[seat] = len(self.events), seen
        moves = [] if seat is None else self.state.legal_moves(seat)
        return Observation(seat, self.game.view(self.state, seat), moves, seen.copy())

    def restarted(self) -> "Playthrough":
        """The same deal, before its first move."""
        return Playthrough(self.game, self.names, self.options, self.setup)

    def positions(self) -> Iterator["Playthrough"]:
        """The game at its start and after each move. It is one object, moving on."""
        again = self.restarted()
        yield again
        for move in self.moves:
            again.play(move)
            yield again

    def copy(self) -> Self:
        twin = copy(self)
        twin.state = self.state.copy()
        twin.moves = self.moves.copy()
        twin.events = self.events.copy()
        twin._seen = {seat: (counted, seen.copy()) for seat, (counted, seen) in self._seen.items()}
        return twin

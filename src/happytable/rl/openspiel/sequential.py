"""A game in OpenSpiel's form: one action at a time, with a chance node for each card dealt and each draw."""

from abc import ABC, abstractmethod
from copy import copy
from random import Random
from typing import Any, ClassVar, Self

from happytable.core.game import Game
from happytable.core.playthrough import Playthrough
from happytable.core.sampling import sample
from happytable.core.types import Move
from happytable.rl.conversion import Encoding

Odds = list[tuple[int, float]]


class SequentialPlay(ABC):
    game: ClassVar[Game]
    outcomes: ClassVar[int]
    """The largest number of outcomes at a chance node."""

    def __init__(self, players: int, options: Any) -> None:
        self.players = players
        self.options = options
        self.history: list[int] = []
        self.play: Playthrough | None = None
        """None until the set-up is complete."""

    @staticmethod
    @abstractmethod
    def max_length(options: Any) -> int:
        """The most decisions in a game; it has fewer chance nodes than this too."""

    @abstractmethod
    def odds(self) -> Odds:
        """Empty unless this is a chance node."""

    @abstractmethod
    def mover(self) -> int | None:
        """None at a chance node, and at the end."""

    @abstractmethod
    def apply_chance(self, outcome: int) -> None: ...

    @abstractmethod
    def name_outcome(self, outcome: int) -> str: ...

    @abstractmethod
    def resample_history(self, seat: int, rng: Random) -> list[int]:
        """A history that the seat cannot tell from this one, drawn from what the seat knows alone."""

    def sample(self, seat: int, rng: Random) -> Playthrough:
        assert self.play is not None
        return sample([self.game], self.play.observe(seat), rng)

    def begin(self, setup: Any) -> None:
        self.play = Playthrough(self.game, [f"P{seat}" for seat in range(self.players)], self.options, setup)

    def odds_of_seats(self) -> Odds:
        return [(seat, 1 / self.players) for seat in range(self.players)]

    def moves(self, seat: int) -> dict[int, Move]:
        if self.play is None:
            return {}
        encoding: Encoding = self.game.part("encoding")
        view = self.game.view(self.play.state, seat)
        return {encoding.action_of(move, view): move for move in self.play.state.legal_moves(seat)}

    def make(self, move: Move) -> None:
        assert self.play is not None
        self.play.play(move)

    def apply(self, action: int) -> None:
        seat = self.mover()
        if seat is None and action in dict(self.odds()):
            self.apply_chance(action)
        elif seat is not None and (move := self.moves(seat).get(action)):
            self.make(move)
        else:
            raise ValueError(f"action {action} is not legal here")
        self.history.append(action)

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        other = object.__new__(type(self))
        vars(other).update({name: copy(value) for name, value in vars(self).items()})
        other.play = self.play and self.play.copy()
        return other

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.players, self.options), {"history": self.history}

    def __setstate__(self, state: dict[str, list[int]]) -> None:
        for action in state["history"]:
            self.apply(action)

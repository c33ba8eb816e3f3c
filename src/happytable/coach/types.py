"""What a review says. Its JSON form is described in docs/bots.md."""

from collections.abc import Callable
from typing import Any, Literal

import msgspec

from happytable.coach import printout
from happytable.core.types import Move, Result

Progress = Callable[[int, int], None]
"""Called with the work done and the work in all."""

Verdict = Literal["automatic", "forced", "best", "fine", "mistake"]


class Decision(msgspec.Struct, frozen=True):
    """The verdict on one move, from what its player could know then."""

    number: int
    """Counted from 1, so `Review.chances[number]` is the position that the move led to."""
    move: Move
    verdict: Verdict
    better: Move | None = None
    """Only a mistake has this and the three figures below."""
    cost: float = 0.0
    """The chance of winning that `better` would have added."""
    error: float = 0.0
    """The standard error of `cost`."""
    chance: float = 0.0
    """Of winning with the move that was made, as far as its player could know."""


class Review(msgspec.Struct, frozen=True):
    game: str
    players: list[str]
    result: Result | None
    chances: list[list[float]]
    """Each seat's chance of winning, ties split, at the start and after every move."""
    decisions: list[Decision]
    """One for every move."""
    costliest: list[list[Decision]]
    """Each seat's mistakes, worst first, three at most."""
    racers: list[Any] | None = None
    """By seat, the game's own account of its races, with a `summary`; None if it has none."""
    timed: bool = False
    """Whether the record has reaction times."""
    options: dict[str, Any] = {}
    """The rules that the game was judged by, as in its record."""
    network: Literal["box", "house"] = "box"
    """Which estimated the chances. The one for house rules has learnt many games, and each less closely."""

    def __repr__(self) -> str:
        mistakes = sum(decision.verdict == "mistake" for decision in self.decisions)
        return f"<Review {self.game}, {len(self.decisions)} moves, {mistakes} mistaken>"

    def __str__(self) -> str:
        return printout.as_text(self)

    def _repr_html_(self) -> str:
        return printout.as_html(self)

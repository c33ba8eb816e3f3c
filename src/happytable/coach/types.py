"""What a review says. Its JSON form is described in docs/bots.md."""

from collections.abc import Callable
from typing import Any, Literal

import msgspec

from happytable.core.types import Move, Result

Progress = Callable[[int, int], None]
"""Called with the work done and the work in all."""

Verdict = Literal["automatic", "forced", "best", "fine", "mistake"]


class Explanation(msgspec.Struct, frozen=True):
    """A fact about the position that is likely to be why a move was worse than another."""

    code: str
    params: dict[str, Any]
    text: str
    """In English."""


class Decision(msgspec.Struct, frozen=True):
    """The verdict on one move, from what its player could know then."""

    number: int
    """Counted from 1, so `Review.chances[number]` is the position that the move led to."""
    move: Move
    verdict: Verdict
    better: Move | None = None
    """Only a mistake has this, the three figures below and `reason`."""
    cost: float = 0.0
    """The chance of winning that `better` would have added."""
    error: float = 0.0
    """The standard error of `cost`."""
    chance: float = 0.0
    """Of winning with the move that was made, as far as its player could know."""
    reason: Explanation | None = None
    decided: Literal["lost", "won"] | None = None
    """Set if the seat would all but surely have lost, or won, whichever move it had made."""


class Habit(msgspec.Struct, frozen=True):
    """Moves by one seat that went wrong in the same way, none of them by enough to be called a mistake."""

    code: str
    text: str
    numbers: list[int]
    cost: float
    """The chance of winning that they cost, added up."""
    error: float
    worst: Decision
    """The costliest of them, with all the fields of a mistake."""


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
    habits: list[list[Habit]] = []
    """By seat, the costliest first."""

"""What a review says. Its JSON form is described in docs/coach.md."""

from collections.abc import Callable
from typing import Literal

import msgspec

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
    """Only a mistake has this and the two figures below."""
    cost: float = 0.0
    """The chance of winning that `better` would have added."""
    error: float = 0.0
    """The standard error of `cost`."""


class WrongGrab(msgspec.Struct, frozen=True):
    after: int
    """The number of moves made when the basket was announced."""
    basket: tuple[str, ...]
    card: tuple[str, ...]


class MissedChance(msgspec.Struct, frozen=True):
    after: int
    """The number of moves made just before the chance went."""
    basket: tuple[str, ...]
    cards: list[tuple[str, ...]]
    """The cards that fitted."""
    passed: bool
    """True for a pass, False for never grabbing."""


class Racer(msgspec.Struct, frozen=True):
    """How one seat raced at the market. Without timings only its purchases and passes are known."""

    purchases: int
    reaction_ms: list[int]
    """Of each grab with a fitting card, won or late, in order."""
    median_ms: int | None
    best_ms: int | None
    late_grabs: int
    wrong_grabs: list[WrongGrab]
    missed_chances: list[MissedChance]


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
    racers: list[Racer] | None
    """By seat; None for a game with no race."""
    timed: bool
    """Whether the record has reaction times."""

"""How an exercise is named. The name says nothing of the player."""

from collections.abc import Callable
from typing import Annotated

import msgspec


class Wanted(msgspec.Struct, frozen=True):
    game: str
    kind: str
    """Every game has a "menu", and its own kinds besides."""
    number: Annotated[int, msgspec.Meta(ge=0, le=10**6)] = 0
    """What it counts depends on the kind."""
    seed: Annotated[str, msgspec.Meta(max_length=64)] = ""
    """The same seed always gives the same exercise. A daily one's is the date, as YYYY-MM-DD."""


class RushSpec(msgspec.Struct, frozen=True):
    """An exercise of the kind "rush", whose `number` is its form. One seed's forms match item by item."""

    kinds: tuple[str, ...]
    """The kinds of item that it has."""
    length_ms: int
    items: int
    """After this many, the items repeat."""
    guess_rate: float
    """An upper bound on the chance that a blind first answer to an item is right."""


ExerciseMaker = Callable[[Wanted], object | None]
"""Returns the exercise, or None if there is no such thing."""

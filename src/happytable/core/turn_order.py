"""Who moves next when a game is played away from a table, and the reaction times that can decide it."""

from collections.abc import Iterable, Mapping, Set
from contextlib import suppress
from numbers import Real
from random import Random
from typing import Any

from happytable.core.game import Game
from happytable.core.playthrough import Playthrough
from happytable.core.types import Move
from happytable.core.words import quote

MAX_REACTION = 100_000

Reaction = tuple[float, ...]
"""Each player's median seconds to find a card."""


class TurnOrder:
    """With no clock. Every seat or move that it names must be played before it is asked again."""

    def __init__(self, play: Playthrough, rng: Random) -> None:
        self._play = play
        self._rng = rng

    def next_seat(self) -> int:
        return self._play.game.next_seat(self._play.state, self._rng)

    def contenders(self) -> list[int]:
        """The seats that may all choose now, before any of their moves is made."""
        return self._play.game.contenders(self._play.state)

    def at_once(self, moves: list[Move]) -> list[Move]:
        """Of the contenders' moves, those that take effect, in order."""
        return self._play.game.at_once(moves, self._rng)

    def races(self) -> list[dict[str, Any]]:
        """The times so far, as a record has them."""
        return []


def turn_order(play: Playthrough, rng: Random, reaction: Reaction | None) -> TurnOrder:
    """`reaction` is by seat."""
    if reaction is None:
        return TurnOrder(play, rng)
    clock: TurnOrder = play.game.part("clock").Clock(play, rng, reaction)
    return clock


def read_reaction(game: Game, given: object, players: int) -> Reaction | None:
    """From a list, or from text with commas. Raises ValueError."""
    if given is None:
        return None
    expect_a_race(game)
    if isinstance(given, str):
        given = given.strip().removeprefix("[").removesuffix("]").split(",")
    if not isinstance(given, Iterable) or isinstance(given, Mapping | Set | bytes):
        raise ValueError(f"reaction must be a list of {players} times in seconds, not {quote(given)}")
    reaction = tuple(map(read_seconds, given))
    if len(reaction) != players:
        raise ValueError(f"reaction must have a time for each of the {players} players, not {len(reaction)}")
    return reaction


def expect_a_race(game: Game) -> None:
    if not game.is_a_race:
        raise ValueError(f"{game.name} takes no reaction, since it has no race")


def read_seconds(given: object) -> float:
    seconds = given
    if isinstance(given, str):
        with suppress(ValueError):
            seconds = float(given)
    if isinstance(seconds, bool) or not isinstance(seconds, Real) or seconds <= 0 or seconds != seconds:
        raise ValueError(f"a reaction must be a positive number of seconds, not {quote(given)}")
    if not seconds <= MAX_REACTION:
        raise ValueError(f"a reaction must be at most {MAX_REACTION:,} seconds, not {quote(given)}")
    return float(seconds)

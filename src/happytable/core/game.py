"""What a game must supply to be played, saved, served and studied."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from pkgutil import resolve_name
from random import Random
from typing import Any, Protocol, Self, TypeVar

from happytable.core.errors import IllegalMove, MalformedMove
from happytable.core.options import Option, Options, find_option, read_options
from happytable.core.types import Bot, Event, Move, Result
from happytable.core.words import quote, read_int, read_object, read_word

PLAYER_COUNTS = (3, 4, 5)
Card = TypeVar("Card")


class State(Protocol):
    """A position, secrets included. It has no clock, no I/O and no random state."""

    @property
    def result(self) -> Result | None: ...

    def to_move(self) -> list[int]: ...

    def legal_moves(self, seat: int) -> list[Move]: ...

    def play(self, move: Move) -> list[Event]:
        """Make the move and say what happened, or raise IllegalMove and change nothing."""

    def copy(self) -> Self: ...


@dataclass(frozen=True)
class Game:
    name: str
    options: type[Options]
    moves: tuple[type[Move], ...]
    deal: Callable[[Random, int, Any, int], Any]
    """(rng, players, options, first) to a set-up."""
    read_setup: Callable[[dict[str, Any], int, Any], Any]
    """(JSON fields, players, options) to a set-up; ValueError if the rules could not have dealt it."""
    start: Callable[[Any, int, Any], tuple[State, list[Event]]]
    """(set-up, players, options) to the first position and its events."""
    view: Callable[[Any, int | None], Any]
    """(state, viewer) to what the viewer may see now."""
    own_cards: Callable[[Any, int], Sequence[Any]]
    """(state, seat) to the cards that only that seat may see, for replays."""
    points: Callable[[Any, int], int]
    """(state, seat) to what that seat's cards are worth now, for replays."""
    witness: Callable[[Event, Collection[int]], Event | None]
    """(event, seats) to what someone who holds those seats sees of it."""
    recent: Callable[[Sequence[Event]], int]
    """The index of the oldest event that a screen may still be shown."""
    contenders: Callable[[Any], list[int]]
    """State to the seats that move next when there is no clock."""
    next_seat: Callable[[Any, Random], int]
    """(state, rng) to the one of them that moves first."""
    at_once: Callable[[list[Move], Random], list[Move]]
    """(moves that several seats made at the same instant, rng) to those that take effect, in order."""
    tell: Callable[[Event, Sequence[str]], str | None]
    """(event, names) to a line of English."""
    diagram: Callable[[Any, Sequence[str]], list[str]]
    """(state, names) to the position in lines of text."""
    bots: Mapping[str, str]
    """Level to "module:Class". Named, not imported, so that playing does not load the search code.

    Each class takes `seed=`. The expert's also takes `effort=`, the share of its usual budget to spend.
    """
    round_of: Callable[[Any], int] | None = None
    """State to the round being played, in a game of turns. A race has no rounds, and is nobody's turn."""

    @property
    def is_a_race(self) -> bool:
        return self.round_of is None

    def make_bot(self, level: str, seed: int | None) -> Bot:
        bot: Bot = resolve_name(self.bots[level])(seed=seed)
        return bot

    def __reduce__(self) -> tuple[Any, ...]:
        return resolve_name, (f"happytable.games.{self.name}.game:{self.name.upper()}",)

    def part(self, module: str) -> Any:
        """One of the game's heavier modules, loaded on first use; docs/architecture.md lists them."""
        return import_module(f"happytable.games.{self.name}.{module}")

    def read_options(self, given: object) -> Any:
        """Options from their JSON form, or None for the defaults. Raises ValueError."""
        return read_options(self.options, self.name, given)

    def option(self, name: str) -> Option:
        """Raises ValueError if the game has none of that name."""
        return find_option(self.options, self.name, name)

    def read_move(self, given: object) -> Move:
        """A move from its JSON form. Keys that the move does not have are ignored."""
        if isinstance(given, Move):
            if type(given) not in self.moves:
                raise MalformedMove(f"{quote(given)} is not a move of {self.name}")
            return given
        kinds = _by_tag(self.moves)
        try:
            fields = read_object(given, "a move")
            tag = read_word(fields.get("type"), list(kinds), "type")
            for name in kinds[tag].__struct_fields__:
                if name not in fields:
                    raise ValueError(f"{tag} needs {quote(name)}")
            return kinds[tag](*(fields[name] for name in kinds[tag].__struct_fields__))
        except ValueError as error:
            raise MalformedMove(str(error)) from None

    def read_own_move(self, given: object, seat: int) -> Move:
        """What a bot answered, which may not be a move for somebody else."""
        move = self.read_move(given)
        if move.seat != seat:
            raise IllegalMove(f"seat {seat} was asked, and answered with a move for seat {quote(move.seat)}")
        return move


@cache
def _by_tag(moves: tuple[type[Move], ...]) -> dict[str, type[Move]]:
    return {str(kind.__struct_config__.tag): kind for kind in moves}


def shuffled(cards: Sequence[Card], rng: Random) -> list[Card]:
    """Three times as quick as `rng.shuffle`, and as fair but for ties among 53-bit numbers."""
    draw = rng.random
    return sorted(cards, key=lambda _: draw())


def read_player_count(given: object) -> int:
    players = read_int(given, "players")
    if players not in PLAYER_COUNTS:
        raise ValueError(f"players must be 3, 4 or 5, not {quote(players)}")
    return players


def read_seat(given: object, players: int, what: str = "seat") -> int:
    seat = read_int(given, what)
    if not 0 <= seat < players:
        raise ValueError(f"{what} must be from 0 to {players - 1}, not {quote(seat)}")
    return seat

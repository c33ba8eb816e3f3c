"""What a balance report can sweep: an option, the number of players, or one bot's reaction."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from happytable.core.game import read_player_count
from happytable.core.options import read_typed
from happytable.core.turn_order import expect_a_race, read_seconds
from happytable.core.types import to_json
from happytable.core.words import quote, tidy
from happytable.lab.tournament import Tournament
from happytable.lab.trials import USUAL_REACTION
from happytable.registry import GAMES

REACTIONS_TRIED = 5
"""From the low end of a span to the high, evenly spaced."""

Each = TypeVar("Each")


class Sweep(NamedTuple):
    name: str
    values: list[float]
    """Ascending, with the base's among them."""
    base: int
    columns: list[Tournament]
    bot: int | None
    """The place in the line-up of the bot whose reaction is swept."""


class _Variable(NamedTuple):
    name: str
    usual: float
    example: str
    read: Callable[[object], Any]
    read_text: Callable[[str], Any]
    column: Callable[[Any], Tournament]
    bot: int | None = None


def read_sweep(base: Tournament, given: object) -> Sweep:
    """From "NAME=LOW..HIGH", or one name with its values. Raises ValueError."""
    variable, values = _read_values(base, given)
    tried = sorted({variable.usual, *values})
    if tried == [variable.usual]:
        usual = f"{variable.name}={variable.usual:g}"
        raise ValueError(f"sweep needs a value other than {usual}, which it compares with")
    columns = [variable.column(value) for value in tried]
    return Sweep(variable.name, tried, tried.index(variable.usual), columns, variable.bot)


def _read_values(base: Tournament, given: object) -> tuple[_Variable, Iterable[float]]:
    if isinstance(given, Mapping) and len(given) == 1:
        ((name, values),) = given.items()
        if isinstance(values, Iterable) and not isinstance(values, str):
            variable = _variable(base, str(name))
            return variable, map(variable.read, values)
    if not isinstance(given, str):
        raise ValueError(f"sweep must be NAME=LOW..HIGH, or one name with its values, not {quote(given)}")
    name, equals, span = given.partition("=")
    variable, ends = _variable(base, name), span.split("..")
    if not equals or len(ends) != 2 or "..." in span:
        example = f"{variable.name}={variable.example}"
        raise ValueError(f"sweep must be NAME=LOW..HIGH, such as {example}, not {quote(given)}")
    low, high = (variable.read(variable.read_text(end)) for end in ends)
    if low > high:
        raise ValueError(f"sweep must go from low to high, as in {variable.name}={high:g}..{low:g}")
    if variable.bot is None:
        return variable, range(low, high + 1)
    step = (high - low) / (REACTIONS_TRIED - 1)
    return variable, [float(f"{low + step * steps:g}") for steps in range(REACTIONS_TRIED)]


def _variable(base: Tournament, name: str) -> _Variable:
    if tidy(name) == "players":
        return _players(base)
    if named := re.fullmatch(r"reaction(?:_(\d{1,9}))?", tidy(name)):
        return _reaction(base, named[0], int(named[1] or 1) - 1)
    return _option(base, name)


def _option(base: Tournament, name: str) -> _Variable:
    game = GAMES[base.game]
    try:
        option = game.option(name)
    except ValueError as error:
        raise ValueError(f"{error}; a sweep also takes players{' and reaction' * game.is_a_race}") from None
    if option.kind != "number":
        raise ValueError(f"sweep needs an option that is one number, but {option.name} is {option.allowed}")

    def column(value: int) -> Tournament:
        return base._replace(options=to_json(game.read_options(base.options | {option.name: value})))

    usual, example = base.options.get(option.name, option.default), f"{option.values[0]}..{option.values[-1]}"
    return _Variable(option.name, usual, example, option.read, option.from_text, column)


def _players(base: Tournament) -> _Variable:
    def column(players: int) -> Tournament:
        reaction = base.reaction and _for_seats(base.reaction, players)
        return base._replace(bots=_for_seats(base.bots, players), reaction=reaction)

    return _Variable("players", len(base.bots), "3..5", read_player_count, read_typed, column)


def _for_seats(line_up: Sequence[Each], players: int) -> tuple[Each, ...]:
    """The last of the line-up is dropped or repeated."""
    return tuple(line_up[min(place, len(line_up) - 1)] for place in range(players))


def _reaction(base: Tournament, name: str, place: int) -> _Variable:
    expect_a_race(GAMES[base.game])
    if not 0 <= place < len(base.bots):
        raise ValueError(f"sweep has no {name}, since the bots count from 1 to {len(base.bots)}")
    usual = base.reaction or (USUAL_REACTION,) * len(base.bots)

    def column(seconds: float) -> Tournament:
        return base._replace(reaction=(*usual[:place], seconds, *usual[place + 1 :]))

    return _Variable(name, usual[place], "1.5..2.5", read_seconds, str, column, place)

"""The sets of rules that a balance report compares, and one game under each of them."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from happytable.bot_loading import BotSpec, read_bot_spec, read_line_up
from happytable.core.game import Game, read_player_count
from happytable.core.options import Option, as_text
from happytable.core.types import to_json
from happytable.core.words import quote
from happytable.lab.tournament import BotError, Tournament, read_tournament
from happytable.registry import GAMES

SKILLED, UNSKILLED = "normal", "random"
SKILL_EVERY = 2
"""For one game in this many, an extra game is played between the skilled bot and unskilled ones."""


class Comparison(NamedTuple):
    tournament: Tournament
    """With the options of the base."""
    columns: list[dict[str, Any]]
    """The options of each, the base included."""
    sweep: str | None = None
    """The option that differs between the columns of a sweep."""

    @property
    def base(self) -> int:
        return self.columns.index(self.tournament.options)

    def teams(self) -> dict[str, list[int]]:
        """By key, the places in the line-up of each different bot; nothing if they are all the same."""
        places: dict[BotSpec, list[int]] = {}
        for place, spec in enumerate(self.tournament.bots):
            places.setdefault(spec, []).append(place)
        return {f"bot_{team[0] + 1}": team for team in places.values() if len(places) > 1}

    def play(self, number: int) -> list[dict[str, float]] | BotError:
        """The measures of that game in every column, so that no column is ever ahead of another."""
        columns = []
        for options in self.columns:
            tournament = self.tournament._replace(options=options)
            if isinstance(played := tournament._replace(study=True).play(number), BotError):
                return played
            wins = {key: sum(played.shares[place] for place in team) for key, team in self.teams().items()}
            columns.append(played.measures | wins)
            if number % SKILL_EVERY == 0:
                if isinstance(trial := _skill_tournament(tournament).play(number // SKILL_EVERY), BotError):
                    return trial
                columns[-1]["skill"] = trial.shares[0]
        return columns


def _skill_tournament(tournament: Tournament) -> Tournament:
    skilled, unskilled = (read_bot_spec(GAMES[tournament.game], level) for level in (SKILLED, UNSKILLED))
    return tournament._replace(bots=(skilled, *[unskilled] * (len(tournament.bots) - 1)))


def read_comparison(
    game: object, players: object, bots: object, seed: object, options: object, versus: object, sweep: object
) -> Comparison:
    """From a user's arguments; see `happytable.balance`. Raises ValueError."""
    if versus is not None and sweep is not None:
        raise ValueError("give either versus or sweep, since each chooses what to compare")
    first = read_tournament(game, _fill_seats(bots, players), options, seed)
    rules = GAMES[first.game]
    if sweep is not None:
        return _sweep(first, *_read_sweep(rules, sweep))
    if versus is None and first.options:
        return Comparison(first._replace(options={}), [{}, first.options])
    if versus is None and isinstance(options, Mapping) and options:
        named = (rules.option(str(name)) for name in options)
        usual = " with ".join(as_text({option.name: option.default for option in named}))
        raise ValueError(f"{usual} is the default, so there is nothing to compare")
    second = to_json(rules.read_options(rules.part("study").HOUSE_RULE if versus is None else versus))
    if second == first.options:
        raise ValueError("versus gives the same options as the first set, so there is nothing to compare")
    return Comparison(first, [first.options, second])


def _fill_seats(bots: object, players: object) -> list[object]:
    line_up = read_line_up(bots)
    if len(line_up) == 1:
        return line_up * read_player_count(4 if players is None else players)
    if players is not None and read_player_count(players) != len(line_up):
        raise ValueError(f"players is {players}, but bots names {len(line_up)}")
    return line_up


def _read_sweep(game: Game, given: object) -> tuple[Option, Iterable[int]]:
    if isinstance(given, Mapping) and len(given) == 1:
        ((name, values),) = given.items()
        if isinstance(values, Iterable) and not isinstance(values, str):
            option = _number_option(game, str(name))
            return option, map(option.read, values)
    if not isinstance(given, str):
        raise ValueError(f"sweep must be NAME=LOW..HIGH, or one name with its values, not {quote(given)}")
    name, equals, span = given.partition("=")
    option, ends = _number_option(game, name), span.split("..")
    if not equals or len(ends) != 2:
        example = f"{option.name}={option.values[0]}..{option.values[-1]}"
        raise ValueError(f"sweep must be NAME=LOW..HIGH, such as {example}, not {quote(given)}")
    low, high = (option.read(option.from_text(end)) for end in ends)
    if low > high:
        raise ValueError(f"sweep must go from low to high, as in {option.name}={high}..{low}")
    return option, range(low, high + 1)


def _number_option(game: Game, name: str) -> Option:
    option = game.option(name)
    if option.kind != "number":
        raise ValueError(f"sweep needs an option that is one number, but {option.name} is {option.allowed}")
    return option


def _sweep(base: Tournament, option: Option, values: Iterable[int]) -> Comparison:
    usual = base.options.get(option.name, option.default)
    tried = sorted({usual, *values})
    if tried == [usual]:
        raise ValueError(f"sweep needs a value other than {option.name}={usual}, which it compares with")
    read = GAMES[base.game].read_options
    return Comparison(
        base, [to_json(read(base.options | {option.name: each})) for each in tried], option.name
    )

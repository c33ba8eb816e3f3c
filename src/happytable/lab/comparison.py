"""The columns that a balance report compares, and one game in each of them."""

from collections.abc import Mapping
from typing import NamedTuple

from happytable.bot_loading import read_line_up
from happytable.core.game import read_player_count
from happytable.core.options import as_text
from happytable.core.types import to_json
from happytable.lab import trials
from happytable.lab.sweeps import Sweep, read_sweep
from happytable.lab.tournament import BotError, Tournament, read_tournament
from happytable.registry import GAMES


class Comparison(NamedTuple):
    columns: list[Tournament]
    sweep: Sweep | None = None

    @property
    def base(self) -> int:
        return self.sweep.base if self.sweep else 0

    @property
    def swept_bot(self) -> int | None:
        return self.sweep.bot if self.sweep else None

    def teams(self, column: Tournament) -> dict[str, list[int]]:
        """By key, the places in the line-up of each different bot; nothing if they are all the same.

        Bots differ in their reactions too, and one whose reaction is swept stands alone, and first.
        """
        swept = self.swept_bot
        places: dict[object, list[int]] = {} if swept is None else {None: [swept]}
        for place, spec in enumerate(column.bots):
            if place != swept:
                places.setdefault((spec, column.reaction and column.reaction[place]), []).append(place)
        return {f"bot_{team[0] + 1}": team for team in places.values() if len(places) > 1}

    def play(self, number: int) -> list[dict[str, float]] | BotError:
        """The measures of that game in every column, so that no column is ever ahead of another."""
        measures, base = [], self.columns[self.base]
        for column in self.columns:
            if isinstance(played := column._replace(study=True).play(number), BotError):
                return played
            wins = {key: sum(played.shares[at] for at in team) for key, team in self.teams(column).items()}
            # The trials have speeds of their own, so a sweep of reactions would only repeat them.
            if number % trials.EVERY == 0 and (column is base or self.swept_bot is None):
                if isinstance(tried := trials.play(column, base.reaction, number // trials.EVERY), BotError):
                    return tried
                wins |= tried
            measures.append(played.measures | wins)
        return measures


def read_comparison(
    game: object,
    players: object,
    bots: object,
    seed: object,
    options: object,
    versus: object,
    sweep: object,
    reaction: object,
) -> Comparison:
    """From a user's arguments; see `happytable.balance`. Raises ValueError."""
    if versus is not None and sweep is not None:
        raise ValueError("give either versus or sweep, since each chooses what to compare")
    first = read_tournament(game, _fill_seats(bots, players), options, seed, reaction)
    rules = GAMES[first.game]
    if sweep is not None:
        swept = read_sweep(first, sweep)
        return Comparison(swept.columns, swept)
    if versus is None and first.options:
        return Comparison([first._replace(options={}), first])
    if versus is None and isinstance(options, Mapping) and options:
        named = (rules.option(str(name)) for name in options)
        usual = " with ".join(as_text({option.name: option.default for option in named}))
        raise ValueError(f"{usual} is the default, so there is nothing to compare")
    second = to_json(rules.read_options(rules.part("study").HOUSE_RULE if versus is None else versus))
    if second == first.options:
        raise ValueError("versus gives the same options as the first set, so there is nothing to compare")
    return Comparison([first, first._replace(options=second)])


def _fill_seats(bots: object, players: object) -> list[object]:
    line_up = read_line_up(bots)
    if len(line_up) == 1:
        return line_up * read_player_count(4 if players is None else players)
    if players is not None and read_player_count(players) != len(line_up):
        raise ValueError(f"players is {players}, but bots names {len(line_up)}")
    return line_up

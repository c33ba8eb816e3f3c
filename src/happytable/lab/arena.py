"""`happytable.arena`."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from happytable.core.types import Bot
from happytable.lab.arguments import read_games, read_pool
from happytable.lab.standings import Standings, Wins
from happytable.lab.stopping import attach_partial_result
from happytable.lab.tournament import read_tournament

DEFAULT_GAMES = 1000


def arena(
    game: str,
    bots: str | Sequence[str | Callable[..., Bot]],
    games: int = DEFAULT_GAMES,
    seed: int | None = None,
    options: Mapping[str, Any] | None = None,
    *,
    reaction: Sequence[float] | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
) -> Standings:
    """Play a tournament, one bot a seat, rotating the seats, and return each bot's share of the wins.

    A bot is a level, "path.py:Class", "module:Class", or a class or any other callable that is given a seed.
    In the market, `reaction` is each bot's median seconds to find a card; without it, races go by lot.

    The games are played in `workers` processes, or on the Dask cluster of `scheduler`. Bad arguments raise
    ValueError. If play stops early, the Unfinished or KeyboardInterrupt has the standings as `so_far`.
    """
    tournament, games = read_tournament(game, bots, options, seed, reaction), read_games(games, least=1)
    wins, open_pool = Wins(tournament), read_pool(workers, scheduler)
    with attach_partial_result(lambda: wins.standings() if wins.games else None), open_pool as pool:
        pool.play(tournament, games, wins.add)
    return wins.standings()

"""Reading how many games to play, and where."""

from contextlib import AbstractContextManager

from happytable.core.words import quote, read_int
from happytable.lab.cluster import cluster_pool, read_address
from happytable.lab.pool import Pool, local_pool

MAX_WORKERS = 256


def read_pool(workers: int | None, scheduler: str | None) -> AbstractContextManager[Pool]:
    if workers is not None and not 1 <= (workers := read_int(workers, "workers")) <= MAX_WORKERS:
        raise ValueError(f"workers must be from 1 to {MAX_WORKERS}, not {quote(workers)}")
    return cluster_pool(read_address(scheduler)) if scheduler else local_pool(workers)


def read_games(given: object, least: int) -> int:
    if (games := read_int(given, "games")) < least:
        raise ValueError(f"games must be at least {least}, not {quote(games)}")
    return games

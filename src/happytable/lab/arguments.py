"""Reading how many games to play, and where."""

from contextlib import AbstractContextManager, suppress
from urllib.parse import urlsplit

from happytable.core.words import quote, read_int
from happytable.lab.cluster import cluster_pool
from happytable.lab.pool import Pool, local_pool

MOST_WORKERS = 256


def read_pool(workers: int | None, scheduler: str | None) -> AbstractContextManager[Pool]:
    if workers is not None and not 1 <= (workers := read_int(workers, "workers")) <= MOST_WORKERS:
        raise ValueError(f"workers must be from 1 to {MOST_WORKERS}, not {quote(workers)}")
    return cluster_pool(_read_address(scheduler)) if scheduler else local_pool(workers)


def _read_address(given: object) -> str:
    """Dask would try a malformed one until its time was up, and then print a traceback."""
    with suppress(ValueError):
        if isinstance(given, str) and urlsplit(given if "://" in given else f"//{given}").port != 0:
            return given
    raise ValueError(f"scheduler must be an address such as tcp://127.0.0.1:8786, not {quote(given)}")


def read_games(given: object, least: int) -> int:
    if (games := read_int(given, "games")) < least:
        raise ValueError(f"games must be at least {least}, not {quote(games)}")
    return games

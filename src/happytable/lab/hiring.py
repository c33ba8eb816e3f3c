"""Reading how many games to play, and where."""

from contextlib import AbstractContextManager

from happytable.core.words import quote, read_int
from happytable.lab.cluster import cluster_crew
from happytable.lab.crew import Crew, local_crew

MOST_WORKERS = 256


def hire(workers: int | None, scheduler: str | None) -> AbstractContextManager[Crew]:
    if workers is not None and not 1 <= (workers := read_int(workers, "workers")) <= MOST_WORKERS:
        raise ValueError(f"workers must be from 1 to {MOST_WORKERS}, not {quote(workers)}")
    if not isinstance(scheduler, str | None):
        raise ValueError(f"scheduler must be an address, not {quote(scheduler)}")
    return cluster_crew(scheduler) if scheduler else local_crew(workers)


def read_games(given: object, least: int) -> int:
    if (games := read_int(given, "games")) < least:
        raise ValueError(f"games must be at least {least}, not {quote(games)}")
    return games

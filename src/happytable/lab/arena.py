"""Running a tournament on any executor."""

import multiprocessing
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import Executor, Future
from contextlib import contextmanager
from typing import NamedTuple

from happytable.lab.tournament import Foul, Played, Tournament, play_games
from happytable.support.extras import require
from happytable.support.processes import cores, pool_size, worker_pool

BATCH_SECONDS = 0.4
LARGEST_BATCH = 200
CONNECT_SECONDS = 10


class Crew(NamedTuple):
    executor: Executor
    workers: int


@contextmanager
def local_crew(workers: int | None) -> Iterator[Crew]:
    count, before = pool_size(workers or cores()), set(multiprocessing.active_children())
    pool = worker_pool(count)
    try:
        yield Crew(pool, count)
    except BaseException:
        # A bot may be stuck, so do not wait for it.
        for worker in set(multiprocessing.active_children()) - before:
            worker.terminate()
        raise
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def cluster_crew(scheduler: str) -> Iterator[Crew]:
    """Raises ConnectionError if the scheduler does not answer."""
    require("cluster", "--scheduler", "distributed")
    from distributed import Client

    try:
        client = Client(scheduler, timeout=CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise ConnectionError(f"cannot reach the Dask scheduler {scheduler}: {error}") from None
    with client:
        threads = sum(client.nthreads().values())  # type: ignore[no-untyped-call]
        executor = client.get_executor(pure=False)  # type: ignore[no-untyped-call]
        try:
            yield Crew(executor, max(threads, 1))
        finally:
            executor.shutdown(wait=False)


def run(tournament: Tournament, games: int, crew: Crew) -> Generator[Played | Foul]:
    """The games in order. Only a few batches are in hand at a time, so memory stays flat.

    Batches left over are dropped when the crew closes. They must not be cancelled here: Python 3.11's pool
    prints a traceback if its workers are ended while it holds a cancelled future.
    """
    waiting: deque[Future[tuple[list[Played | Foul], float]]] = deque()
    handed_out, size = 0, 1
    while waiting or handed_out < games:
        while handed_out < games and len(waiting) < 3 * crew.workers:
            numbers = range(handed_out, min(handed_out + size, games))
            waiting.append(crew.executor.submit(play_games, tournament, numbers))
            handed_out = numbers.stop
        batch, seconds = waiting.popleft().result()
        size = max(1, min(2 * size, LARGEST_BATCH, int(BATCH_SECONDS * len(batch) / max(seconds, 1e-6))))
        yield from batch

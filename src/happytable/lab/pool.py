"""The workers that play, and how games are handed out to them."""

import multiprocessing
import sys
import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import contextmanager, redirect_stdout
from typing import Any, Protocol, TypeVar

from happytable.lab.stopping import Unfinished
from happytable.lab.tournament import BotError
from happytable.support.processes import cores, pool_size, worker_pool

BATCH_SECONDS = 0.4
MAX_BATCH_SIZE = 200

Outcome = TypeVar("Outcome", covariant=True)


class Playable(Protocol[Outcome]):
    def play(self, number: int) -> Outcome | BotError: ...


class Pool:
    def __init__(self, executor: Executor, workers: int) -> None:
        self.executor = executor
        self.workers = workers

    def submit(self, function: Callable[..., Outcome], *arguments: Any) -> Future[Outcome]:
        return self.executor.submit(function, *arguments)

    def result(self, future: Future[Outcome]) -> Outcome:
        return future.result()

    def play(self, playable: Playable[Outcome], games: int, *consumers: Callable[[Outcome], object]) -> None:
        """Pass each game, in order, to each consumer. Raises Unfinished if the games stop early.

        Only a few batches are submitted at a time, so that memory stays flat. Those left over are dropped
        when the pool closes. They must not be cancelled here: Python 3.11's pool prints a traceback if its
        workers are ended while it holds a cancelled future.
        """
        waiting: deque[Future[tuple[list[Outcome | BotError], float]]] = deque()
        handed_out, size = 0, 1
        while waiting or handed_out < games:
            while handed_out < games and len(waiting) < 3 * self.workers:
                numbers = range(handed_out, min(handed_out + size, games))
                waiting.append(self.submit(_play_batch, playable, numbers))
                handed_out = numbers.stop
            batch, seconds = self.result(waiting.popleft())
            size = max(1, min(2 * size, MAX_BATCH_SIZE, int(BATCH_SECONDS * len(batch) / max(seconds, 1e-6))))
            for outcome in batch:
                if isinstance(outcome, BotError):
                    raise _stopped_by(outcome)
                for consume in consumers:
                    consume(outcome)


def _play_batch(playable: Playable[Outcome], numbers: range) -> tuple[list[Outcome | BotError], float]:
    """The games, up to the first BotError, and the seconds that they took."""
    started = time.perf_counter()
    games: list[Outcome | BotError] = []
    # What a bot prints must not end up among the results.
    with redirect_stdout(sys.stderr):
        for number in numbers:
            games.append(playable.play(number))
            if isinstance(games[-1], BotError):
                break
    return games, time.perf_counter() - started


def _stopped_by(error: BotError) -> Unfinished:
    stop = Unfinished(error.message)
    stop.record = error.record
    stop.add_note(f"\nIn the worker:\n{error.record['foul']['traceback']}")
    return stop


@contextmanager
def local_pool(workers: int | None) -> Iterator[Pool]:
    count, before = pool_size(workers or cores()), set(multiprocessing.active_children())
    executor = worker_pool(count, import_main=False, users_code=True)
    try:
        yield Pool(executor, count)
    except BaseException as error:
        # A bot may be stuck, so do not wait for it.
        for worker in set(multiprocessing.active_children()) - before:
            worker.terminate()
        if isinstance(error, BrokenExecutor):
            raise Unfinished(
                "a worker process died; a bot may have crashed it or used up the memory"
            ) from None
        raise
    finally:
        executor.shutdown(cancel_futures=True)

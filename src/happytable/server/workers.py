"""Experts, hints and reviews, in other processes, so that thinking never holds up a table."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import Executor
from concurrent.futures.process import BrokenProcessPool
from typing import Any

from happytable.support.processes import worker_pool
from happytable.table.jobs import Job

LEAST_EFFORT = 0.1
MOST_WAITING = 40
"""For each worker. Beyond this a table is told at once to use a quick bot."""

logger = logging.getLogger("happytable")


class WorkerPool:
    def __init__(self, count: int) -> None:
        self._count = count
        self._pool: Executor | None = None
        self.waiting = 0

    def effort(self) -> float:
        """A full budget while there is a worker to spare, and less as the queue grows."""
        return max(LEAST_EFFORT, min(1.0, 4 * self._count / (self.waiting + 1)))

    def start(self, job: Job, deliver: Callable[[Any], None]) -> None:
        if self.waiting >= MOST_WAITING * self._count:
            asyncio.get_running_loop().call_soon(deliver, None)
        else:
            self.run(job.run, self.effort()).add_done_callback(lambda done: deliver(done.result()))

    def run(self, function: Callable[..., Any], *arguments: Any) -> asyncio.Future[Any]:
        """The result, or None if the worker failed."""
        outcome: asyncio.Future[Any] = asyncio.get_running_loop().create_future()
        try:
            work = asyncio.wrap_future(self._submit(function, *arguments))
        except OSError:
            logger.exception("cannot start a worker")
            outcome.set_result(None)
            return outcome

        def done(work: asyncio.Future[Any]) -> None:
            self.waiting -= 1
            if not work.cancelled() and not outcome.done():
                if work.exception():
                    logger.error("a worker failed", exc_info=work.exception())
                outcome.set_result(None if work.exception() else work.result())

        self.waiting += 1
        work.add_done_callback(done)
        return outcome

    def _submit(self, function: Callable[..., Any], *arguments: Any) -> Any:
        if self._pool is not None:
            try:
                return self._pool.submit(function, *arguments)
            except BrokenProcessPool:
                self._pool.shutdown(wait=False)
        self._pool = worker_pool(self._count, niceness=5)
        return self._pool.submit(function, *arguments)

    def close(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(cancel_futures=True)

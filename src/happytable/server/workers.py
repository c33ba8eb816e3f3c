"""Slow work, in other processes, so that it never holds up a table."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any

from happytable.support.processes import worker_pool
from happytable.table.jobs import MIN_EFFORT, Job

MAX_WAITING = 40
"""The number of queued jobs for each worker. Beyond this a table is told at once to use a quick bot."""

_NO_PROCESS = (OSError, NotImplementedError)
"""The second is raised on a system without named semaphores."""

logger = logging.getLogger("happytable")


class WorkerPool:
    def __init__(self, count: int, niceness: int = 5, or_a_thread: bool = False) -> None:
        """`or_a_thread` is for short jobs: if no process can be made, they run in a thread."""
        self.count = count
        self._niceness = niceness
        self._or_a_thread = or_a_thread
        self._pool: Executor | None = None
        # Submitting may start a process, which takes too long for the event loop.
        self._submitter = ThreadPoolExecutor(1)
        self._running: set[asyncio.Task[Any]] = set()

    def effort(self) -> float:
        """A full budget while there is a worker to spare, and less as the queue grows."""
        return max(MIN_EFFORT, min(1.0, 4 * self.count / (len(self._running) + 1)))

    def start(self, job: Job, deliver: Callable[[Any], None]) -> None:
        if len(self._running) >= MAX_WAITING * self.count:
            asyncio.get_running_loop().call_soon(deliver, None)
            return
        effort = self.effort()

        async def run_and_deliver() -> None:
            deliver(await self.run(job.run, effort))

        task = asyncio.create_task(run_and_deliver())
        self._running.add(task)
        task.add_done_callback(self._running.discard)

    async def run(self, function: Callable[..., Any], *arguments: Any) -> Any:
        """The result, or None if the worker failed."""
        try:
            return await asyncio.wrap_future(await self._begin(function, *arguments))
        except _NO_PROCESS as error:
            logger.error("cannot use a worker: %s", error)
        except Exception:
            logger.exception("a worker failed")
        return None

    async def _begin(self, function: Callable[..., Any], *arguments: Any) -> Future[Any]:
        try:
            return await asyncio.wrap_future(self._submitter.submit(self._submit, function, *arguments))
        except _NO_PROCESS:
            if not self._or_a_thread:
                raise
            return self._submitter.submit(function, *arguments)

    def _submit(self, function: Callable[..., Any], *arguments: Any) -> Future[Any]:
        if self._pool is not None:
            try:
                return self._pool.submit(function, *arguments)
            except BrokenProcessPool:
                self._pool.shutdown(wait=False)
                self._pool = None
        pool = worker_pool(self.count, niceness=self._niceness)
        work = pool.submit(function, *arguments)
        # Only now, or each job that failed to start the first process would stay queued in the pool.
        self._pool = pool
        return work

    def close(self) -> None:
        for task in self._running:
            task.cancel()
        self._submitter.shutdown(cancel_futures=True)
        if self._pool is not None:
            self._pool.shutdown(cancel_futures=True)

"""The coach's reviews: each is worked out once, while the page polls its progress.

A review takes seconds, so a whole school's may wait for minutes. A waiting review costs only its record, and
is passed over if nobody is asking for it by the time that its turn comes.
"""

import asyncio
import multiprocessing
from contextlib import suppress
from multiprocessing.connection import Connection
from pkgutil import resolve_name
from typing import Any

import msgspec

from happytable.requests.replays import AskedReview, Reviewing, review_key
from happytable.server.clock import now
from happytable.server.limits import Limits
from happytable.server.queues import FairQueue
from happytable.server.workers import WorkerPool
from happytable.table.protocol.refusals import Refusal

MIN_BYTES = 32 * 1024
"""What a review counts as, if its record is smaller."""


Seats = frozenset[int] | None


def _work_out(reviewer: str, record: bytes, seats: Seats, report: Any) -> bytes:
    """Runs in a worker."""
    for step in resolve_name(reviewer)(record, seats):
        # Few enough that they never fill the pipe, even if nobody polls.
        if isinstance(step, tuple) and step[0] % (step[1] // 20 + 1) == 0:
            with suppress(OSError):
                report.send(step[0] / step[1])
    return msgspec.json.encode(step)


class _Review:
    def __init__(self, record: bytes, seats: Seats) -> None:
        self.record, self._seats = record, seats
        self.size = _size_of(record)
        self.asked_at = now()
        self.task: asyncio.Task[None] | None = None
        """While it waits or runs."""
        self.begun = asyncio.Event()
        self.failed = False
        self.result: bytes | None = None
        self._reports: Connection | None = None
        self._progress = 0.0

    async def run(self, workers: WorkerPool, reviewer: str) -> None:
        self.begun.set()
        with suppress(OSError):
            self._reports, report = multiprocessing.Pipe(duplex=False)
            with self._reports, report:
                self.result = await workers.run(_work_out, reviewer, self.record, self._seats, report)
        self._reports, self.failed = None, self.result is None

    def progress(self) -> float:
        with suppress(OSError):
            while self._reports and self._reports.poll():
                self._progress = self._reports.recv()
        return 1.0 if self.result else self._progress


def _size_of(record: bytes) -> int:
    return max(len(record), MIN_BYTES)


class Reviews:
    def __init__(self, workers: WorkerPool, limits: Limits) -> None:
        self._workers = workers
        self._limits = limits
        self._queue = FairQueue(workers.count)
        self._reviews: dict[tuple[str, Seats], _Review] = {}
        """The one that was asked for longest ago is first."""
        self._size = 0

    def keep(self, record: bytes, seats: Seats = None) -> None:
        """So that its review can be asked for, if there is room."""
        if (key := (review_key(record), seats)) in self._reviews:
            return
        while self._size + _size_of(record) > self._limits.review_bytes:
            oldest, review = next(iter(self._reviews.items()))
            if self._is_wanted(review):
                return
            if review.task:
                review.task.cancel()
            self._size -= self._reviews.pop(oldest).size
        self._reviews[key] = _Review(record, seats)
        self._size += _size_of(record)

    async def poll(self, asked: AskedReview, reviewer: str, address: str) -> Reviewing:
        """The first poll starts it."""
        key = asked.key, asked.seats
        if key not in self._reviews and (whole := self._reviews.get((asked.key, None))):
            self.keep(whole.record, asked.seats)
        if key not in self._reviews:
            raise Refusal("busy")
        review = self._reviews[key] = self._reviews.pop(key)
        if review.failed:
            review.failed = False
            raise Refusal("busy")
        review.asked_at = now()
        if not review.task and not review.result:
            review.task = asyncio.create_task(self._run_in_turn(review, reviewer, address))
        # The page asks again as soon as it is answered, and hundreds of pages may be waiting.
        with suppress(TimeoutError):
            async with asyncio.timeout(self._limits.poll_seconds):
                await review.begun.wait()
        return Reviewing(review.progress(), review.result and msgspec.Raw(review.result))

    def close(self) -> None:
        for review in self._reviews.values():
            if review.task:
                review.task.cancel()

    async def _run_in_turn(self, review: _Review, reviewer: str, address: str) -> None:
        async with self._queue.turn(address):
            if self._is_wanted(review):
                await review.run(self._workers, reviewer)
        review.task = None

    def _is_wanted(self, review: _Review) -> bool:
        return now() < review.asked_at + self._limits.review_wanted_seconds

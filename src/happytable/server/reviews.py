"""The coach's reviews for the replay page: each is worked out once, while the page polls its progress."""

import asyncio
import hashlib
import multiprocessing
from contextlib import suppress
from multiprocessing.connection import Connection
from pkgutil import resolve_name
from typing import Any

from happytable.server.workers import WorkerPool
from happytable.table.protocol.refusals import Refusal

REVIEWS_KEPT = 128


def _review(reviewer: str, record: bytes, report: Any) -> Any:
    def progress(done: int, total: int) -> None:
        # Few enough that they never fill the pipe, even if nobody polls.
        if done % (total // 20 + 1) == 0:
            with suppress(OSError):
                report.send(done / total)

    return resolve_name(reviewer)(record, progress)


class _Job:
    def __init__(self, workers: WorkerPool, reviewer: str, record: bytes) -> None:
        self._reports: Connection
        self._reports, report = multiprocessing.Pipe(duplex=False)
        self._progress = 0.0
        self.outcome: asyncio.Future[Any] = workers.run(_review, reviewer, record, report)
        self.outcome.add_done_callback(lambda _: self._reports.close())
        self.outcome.add_done_callback(lambda _: report.close())

    def progress(self) -> float:
        while not self.outcome.done() and self._reports.poll():
            self._progress = self._reports.recv()
        return 1.0 if self.outcome.done() else self._progress


class Reviews:
    def __init__(self, workers: WorkerPool, most_waiting: int) -> None:
        self._workers = workers
        self._most_waiting = most_waiting
        self._jobs: dict[str, _Job] = {}

    def begin(self, reviewer: str, record: bytes) -> str:
        """Returns the key to poll with."""
        key = hashlib.sha256(record).hexdigest()[:32]
        if key not in self._jobs:
            if self._workers.waiting >= self._most_waiting:
                raise Refusal("busy")
            self._jobs[key] = _Job(self._workers, reviewer, record)
        if len(self._jobs) > REVIEWS_KEPT:
            del self._jobs[next(iter(self._jobs))]
        return key

    def poll(self, key: str) -> dict[str, Any]:
        if key not in self._jobs:
            raise Refusal("no_such_game")
        job = self._jobs[key]
        if job.outcome.done() and job.outcome.result() is None:
            del self._jobs[key]
            raise Refusal("busy")
        return {"progress": job.progress(), "review": job.outcome.result() if job.outcome.done() else None}

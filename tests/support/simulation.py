"""The real runner in virtual time, with its storage and workers in memory."""

import heapq
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count
from random import Random
from typing import Any

from happytable.table.jobs import Job
from happytable.table.log import Commit, Finished, write_row
from happytable.table.protocol.refusals import Refusal
from happytable.table.runner import Environment
from happytable.table.timing import Timing


@dataclass(slots=True)
class Call:
    callback: Callable[..., None] | None
    arguments: tuple[Any, ...]

    def cancel(self) -> None:
        self.callback = None


class VirtualClock:
    def __init__(self) -> None:
        self.time = 100.0
        self._calls: list[tuple[float, int, Call]] = []
        self._order = count()

    def now(self) -> float:
        return self.time

    def call_at(self, when: float, callback: Callable[..., None], *arguments: Any) -> Call:
        call = Call(callback, arguments)
        heapq.heappush(self._calls, (when, next(self._order), call))
        return call

    def run_next(self) -> None:
        when, _, call = heapq.heappop(self._calls)
        if call.callback:
            self.time = max(self.time, when)
            call.callback(*call.arguments)

    def run_for(self, seconds: float) -> None:
        end = self.time + seconds
        for _ in range(100_000):
            if not self._calls or self._calls[0][0] > end:
                self.time = end
                return
            self.run_next()
        raise AssertionError("something is spinning")

    def cancel_all(self) -> None:
        self._calls.clear()


@dataclass
class MemoryStorage:
    """For one table."""

    rows: list[bytes]
    finished: list[Finished] = field(default_factory=list)

    def load(self, code: str) -> list[bytes]:
        return self.rows

    def store(self, code: str, commits: list[Commit], done: Callable[[Refusal | None], None]) -> None:
        for commit in commits:
            if commit.number == 0:
                self.rows = []
            assert commit.number == len(self.rows)
            self.rows += commit.rows
            if commit.finished:
                self.finished.append(commit.finished)
        done(None)


class IdleWorkers:
    """They do nothing until they are told to."""

    def __init__(self) -> None:
        self.jobs: list[tuple[Job, Callable[[Any], None]]] = []

    def start(self, job: Job, done: Callable[[Any], None]) -> None:
        self.jobs.append((job, done))

    def finish(self, effort: float) -> None:
        while self.jobs:
            job, done = self.jobs.pop(0)
            done(job.run(effort))


class Simulation:
    """A table or a class. A subclass names its runner, its code and its kind of page."""

    def __init__(self, entries, seed, plugins, storage, epoch=0):
        self.clock, self.workers, self.plugins = VirtualClock(), IdleWorkers(), dict(plugins)
        self.epoch = epoch
        """Adding to it changes the computer's clock."""
        self.storage = storage([write_row(entries)])
        self.environment = Environment(
            self.plugins,
            self.storage,
            self.clock,
            self.workers,
            Timing(),
            Random(seed),
            idle_seconds=10**9,
            date=lambda: self.epoch + self.clock.time,
        )
        self.pages, self.ids = [], count()
        self.restart()

    def restart(self):
        for page in self.pages:
            page.closed = True
        self.pages = []
        self.clock.cancel_all()
        self.workers.jobs.clear()
        self.runner = self.RUNNER(self.CODE, self.environment, lambda: self.stopped())

    def stopped(self):
        """A runner only logs an exception, and a test could otherwise pass on one that has crashed."""
        raise AssertionError("the runner stopped; its log says why")

    def open(self, device, **how):
        page = self.PAGE(self, device, **how)
        self.runner.join(page.connection, page)
        self.pages.append(page)
        return page

    def wait(self, seconds):
        self.clock.run_for(seconds)

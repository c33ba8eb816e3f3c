"""What tables and classes have in common on the server: a runner for each that is in use, and a sweep."""

import logging
from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any, Generic, TypeVar

from happytable.server import calendar, logs
from happytable.server.commits import SharedCommits
from happytable.server.storage import Database
from happytable.table.log import ERASED, Commit
from happytable.table.protocol.refusals import Refusal
from happytable.table.runner import BaseRunner, Environment

logger = logging.getLogger("happytable")
DELETED_AT_ONCE = 20
RunnerT = TypeVar("RunnerT", bound=BaseRunner[Any])


class Runners(Generic[RunnerT]):
    _runner: type[RunnerT]
    _index: logs.Index

    def __init__(
        self, database: Database, commits: SharedCommits, environment: Environment, most: int, days_kept: int
    ) -> None:
        self._database = database
        self._commits = commits
        self._environment = environment
        self._most, self._days_kept = most, days_kept
        self.runners: dict[str, RunnerT] = {}
        self._making: set[str] = set()
        self._deleting: list[str] = []

    def find(self, code: str) -> RunnerT:
        """Raises Refusal."""
        if not (runner := self._load(code)).in_use:
            self._commits.touch([code])
        return runner

    async def sweep(self) -> None:
        """Delete those that nobody has opened for long enough."""
        self._commits.touch(code for code, runner in self.runners.items() if runner.in_use)
        await self._commits.finish()
        seconds, most = calendar.seconds_kept(self._days_kept), DELETED_AT_ONCE
        while old := [
            code
            for code in self._database.read(logs.unopened_for, self._index, seconds, most)
            if code not in self.runners
        ]:
            self._deleting = old
            try:
                await self._database.write(
                    partial(logs.store, commits=[(code, ERASED) for code in old]), True
                )
            finally:
                self._deleting = []
            which = f"{self._index} that nobody had opened for {self._days_kept} days"
            logger.warning("deleted the %s: %s", which, ", ".join(old))

    async def _create(self, new_code: Callable[[Random], str], first_row: bytes) -> str:
        if self._database.read(logs.count, self._index) + len(self._making) >= self._most:
            raise Refusal("too_many_tables")
        while self._is_taken(code := new_code(self._environment.rng)):
            pass
        self._making.add(code)
        try:
            await self._commits.stored(code, Commit(0, (first_row,)))
        finally:
            self._making.remove(code)
        return code

    def _is_taken(self, code: str) -> bool:
        return code in self._making or code in self.runners or self._database.read(logs.is_listed, code)

    def _load(self, code: str) -> RunnerT:
        """This does not count as opening it."""
        if code in self._deleting:
            raise Refusal("no_such_table")
        if code not in self.runners:
            self.runners[code] = self._runner(code, self._environment, partial(self._forget, code))
        return self.runners[code]

    async def _settled(self, runner: RunnerT) -> None:
        """Returns when the steps that it has taken are stored. Raises Refusal if they could not be."""
        # Its latest steps may be waiting for its commit that is under way.
        for _ in range(2):
            await self._commits.finish()
        if runner.failure:
            raise runner.failure

    def _forget(self, code: str) -> None:
        del self.runners[code]

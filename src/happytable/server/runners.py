"""What tables and classes have in common on the server: a runner for each that is in use, and a sweep."""

import asyncio
import logging
import sqlite3
from abc import ABC, abstractmethod
from functools import partial
from typing import Any, Generic, TypeVar

from happytable.server.limits import Limits
from happytable.server.storage import Database
from happytable.table.runner import BaseRunner, Environment

logger = logging.getLogger("happytable")
RunnerT = TypeVar("RunnerT", bound=BaseRunner[Any])


class Runners(ABC, Generic[RunnerT]):
    _runner: type[RunnerT]

    def __init__(self, database: Database, environment: Environment, limits: Limits) -> None:
        self._database = database
        self._environment = environment
        self._limits = limits
        self.runners: dict[str, RunnerT] = {}

    @abstractmethod
    def _unopened(self) -> str | None:
        """The code of one that nobody has opened for long enough."""

    @abstractmethod
    def _delete(self, code: str) -> None: ...

    async def sweep(self) -> None:
        """Delete those that nobody has opened for long enough, one in each turn of the event loop."""
        while code := self._unopened():
            if code in self.runners:
                self._database.touch(code)
            else:
                self._delete(code)
            await asyncio.sleep(0)

    def find(self, code: str) -> RunnerT:
        """Raises Refusal."""
        if code not in self.runners:
            self.runners[code] = self._runner(code, self._environment, partial(self._forget, code))
            try:
                self._database.touch(code)
            except sqlite3.Error as error:
                logger.error("cannot write to the database: %s", error)
        return self.runners[code]

    def _forget(self, code: str) -> None:
        del self.runners[code]

"""The server's classes: making them, and keeping a runner in memory for each that is in use."""

import asyncio
import logging
import sqlite3
from functools import partial

from happytable.classroom.classroom import ClassRunner
from happytable.classroom.log import Settings
from happytable.classroom.teachers import hash_of
from happytable.server.limits import Limits
from happytable.server.storage import Database
from happytable.table.codes import new_class_code
from happytable.table.log import ERASED, Commit, write_row
from happytable.table.protocol.refusals import Refusal
from happytable.table.runner import Environment

logger = logging.getLogger("happytable")


class Classes:
    def __init__(self, database: Database, environment: Environment, limits: Limits) -> None:
        self._database = database
        self._environment = environment
        self._limits = limits
        self.runners: dict[str, ClassRunner] = {}

    async def sweep(self) -> None:
        """Delete the classes that nobody has opened for long enough, one in each turn of the event loop."""
        while code := self._database.class_unopened_for(self._limits.days_a_class_is_kept):
            if code in self.runners:
                self._database.touch(code)
            else:
                self._database.commit([(code, ERASED)])
            await asyncio.sleep(0)

    def create(self, game: str, teacher: str, key: str) -> str:
        if self._database.count_classes() >= self._limits.classes:
            raise Refusal("too_many_tables")
        while self._database.has_class(code := new_class_code(self._environment.rng)) or code in self.runners:
            pass
        self._database.commit([(code, Commit(0, write_row([Settings(hash_of(key), (teacher,), game)])))])
        return code

    def find(self, code: str) -> ClassRunner:
        """Raises Refusal."""
        if code not in self.runners:
            self.runners[code] = ClassRunner(code, self._environment, partial(self._forget, code))
            try:
                self._database.touch(code)
            except sqlite3.Error as error:
                logger.error("cannot write to the database: %s", error)
        return self.runners[code]

    def _forget(self, code: str) -> None:
        del self.runners[code]

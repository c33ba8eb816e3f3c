"""The server's tables: making them, and keeping a runner in memory for each that is in use."""

import logging
import sqlite3
from functools import partial

from happytable.server.codes import new_code
from happytable.server.limits import Limits
from happytable.server.storage import Database
from happytable.table.log import Commit, write_row
from happytable.table.protocol.refusals import Refusal
from happytable.table.runner import Environment, Runner

logger = logging.getLogger("happytable")
_SWEEP_SECONDS = 3600


class Tables:
    def __init__(self, database: Database, environment: Environment, limits: Limits) -> None:
        self._database = database
        self._environment = environment
        self._limits = limits
        self.plugins = environment.plugins
        self.runners: dict[str, Runner] = {}
        self._stored = 0
        self._swept_at: float | None = None

    def sweep_now_and_then(self) -> None:
        now = self._environment.clock.now()
        if self._swept_at is None or now > self._swept_at + _SWEEP_SECONDS:
            self._database.sweep(self._limits.days_kept)
            self._stored, self._swept_at = self._database.count_tables(), now

    def create(self, game: str, host: str) -> str:
        self.sweep_now_and_then()
        if self._stored >= self._limits.tables:
            raise Refusal("too_many_tables")
        while self._database.has_table(code := new_code(self._environment.rng)):
            pass
        self._database.commit([(code, Commit(0, write_row([self.plugins[game].new_lobby(host)])))])
        self._stored += 1
        return code

    def find(self, code: str) -> Runner:
        """Raises Refusal."""
        if code not in self.runners:
            self.runners[code] = Runner(code, self._environment, partial(self._forget, code))
            try:
                self._database.touch(code)
            except sqlite3.Error as error:
                logger.error("cannot write to the database: %s", error)
        return self.runners[code]

    def _forget(self, code: str) -> None:
        del self.runners[code]

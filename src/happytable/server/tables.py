"""The server's tables: making them, and keeping a runner in memory for each that is in use."""

import asyncio
import logging
import sqlite3
from functools import partial

from happytable.server.limits import Limits
from happytable.server.storage import Database
from happytable.table.codes import new_code
from happytable.table.log import Commit, write_row
from happytable.table.protocol.refusals import Refusal
from happytable.table.runner import Environment, Runner

logger = logging.getLogger("happytable")


class Tables:
    def __init__(self, database: Database, environment: Environment, limits: Limits) -> None:
        self._database = database
        self._environment = environment
        self._limits = limits
        self.plugins = environment.plugins
        self.runners: dict[str, Runner] = {}
        self._stored = database.count_tables()

    async def sweep(self) -> None:
        """Delete the tables that nobody has opened for long enough, one in each turn of the event loop."""
        while code := self._database.unopened_for(self._limits.days_kept):
            if code in self.runners:
                self._database.touch(code)
            else:
                self._database.delete_table(code)
                self._stored -= 1
            await asyncio.sleep(0)

    def create(self, game: str, host: str) -> str:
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

    def game_under_way(self, code: str, device: str) -> str | None:
        """Its id, if the device is the host or has a seat in it. It loads no table."""
        if code not in self.runners:
            return None
        state = self.runners[code].table.state
        devices = state.lobby.host, *(seat.device for seat in state.lobby.seats)
        return state.game_id if state.stage == "playing" and device in devices else None

    def _forget(self, code: str) -> None:
        del self.runners[code]

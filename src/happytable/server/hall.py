"""The tables in memory. It gives each its time, stores what it decides, and only then tells its pages."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

from happytable.server.codes import new_code
from happytable.server.limits import Limits
from happytable.server.storage import Storage
from happytable.server.wires import Wire
from happytable.server.workers import Workers
from happytable.table.arrangement import Arrangement
from happytable.table.commands import Command, Pong
from happytable.table.effects import Effects
from happytable.table.links import Link
from happytable.table.notices import Answer, Welcome
from happytable.table.refusals import Refusal
from happytable.table.room import Room
from happytable.table.table import Table
from happytable.table.timing import Timing

log = logging.getLogger("happytable")
_SWEEP_SECONDS = 3600
_RETRY_SECONDS = 2.0
clock = time.perf_counter
"""The event loop's own clock counts whole milliseconds at best."""


class Hall:
    def __init__(
        self, storage: Storage, workers: Workers, limits: Limits, timing: Timing, rng: Random, build: str
    ) -> None:
        self.storage = storage
        self.workers = workers
        self.limits = limits
        self.timing = timing
        self.rng = rng
        self.welcome = Welcome(build)
        self.tables: dict[str, LiveTable] = {}
        self._waiting: dict[LiveTable, list[Effects]] = {}
        self._stored = 0
        self._swept_at: float | None = None

    def sweep_now_and_then(self) -> None:
        if self._swept_at is None or clock() > self._swept_at + _SWEEP_SECONDS:
            self.storage.sweep(self.limits.days_kept)
            self._stored, self._swept_at = self.storage.count_tables(), clock()

    def create(self, game: str, host: str) -> str:
        self.sweep_now_and_then()
        if self._stored >= self.limits.tables:
            raise Refusal("too_many_tables")
        while self.storage.has_table(code := new_code(self.rng)):
            pass
        self.storage.commit([(code, 0, Effects([Arrangement(game, host)], replaces_log=True))])
        self._stored += 1
        return code

    def find(self, code: str) -> "LiveTable":
        if code not in self.tables:
            self.tables[code] = LiveTable(self, code)
        return self.tables[code]

    def store_then_tell(self, table: "LiveTable", effects: Effects) -> None:
        """All the steps of one turn of the event loop share a commit, which is what a busy server needs."""
        if not effects.store and table not in self._waiting:
            table.carry_out(effects)
            return
        if not self._waiting:
            asyncio.get_running_loop().call_soon(self.commit)
        self._waiting.setdefault(table, []).append(effects)

    def commit(self) -> None:
        waiting, self._waiting = self._waiting, {}
        try:
            self.storage.commit(
                [table.numbered(step) for table in waiting for step in waiting[table] if step.store]
            )
        except sqlite3.Error as error:
            log.error("cannot store moves: %s", error)
            for table, steps in waiting.items():
                table.start_over(steps, Refusal("storage", why=str(error)))
            return
        for table, steps in waiting.items():
            for effects in steps:
                table.carry_out(effects)


class LiveTable:
    def __init__(self, hall: Hall, code: str) -> None:
        self._hall = hall
        self._code = code
        self._wires: dict[Link, Wire] = {}
        self._timer: asyncio.TimerHandle | None = None
        self._timer_at = self._not_before = 0.0
        self._load()
        try:
            hall.storage.touch(code)
        except sqlite3.Error as error:
            log.error("cannot write to the database: %s", error)
        self._set_timer()

    def _load(self) -> None:
        try:
            stored = self._hall.storage.load(self._code)
            if stored is not None:
                entries, self._commits = stored
                self.table = Table(
                    Room(self._code, entries), self._hall.timing, self._hall.rng, self._commits
                )
        except sqlite3.OperationalError as error:
            raise Refusal("storage", why=str(error)) from None
        except Exception as error:
            log.error("table %s is damaged, and is left as it is: %r", self._code, error)
            raise Refusal("damaged") from None
        if stored is None:
            raise Refusal("no_such_table")

    def join(self, link: Link, wire: Wire) -> None:
        """Raises Refusal."""
        self.table.expect_room_for(link)
        self._wires[link] = wire
        wire.put([self._hall.welcome])
        self._step(self.table.connect, link)

    def receive(self, link: Link, message: Command | Pong) -> None:
        if link in self._wires:
            self._step(self.table.receive, link, message)

    def leave(self, link: Link) -> None:
        if self._wires.pop(link, None):
            self._step(self.table.disconnect, link)

    def _thought(self, job: int, result: Any) -> None:
        if self._wires:
            self._step(self.table.thought, job, result)

    def _step(self, step: Callable[..., Effects], *arguments: Any) -> None:
        try:
            effects = step(*arguments, clock())
        except Exception:
            log.exception("table %s failed, and will be rebuilt from its log", self._code)
            self._hall.commit()
            self._shut()
            return
        self._hall.store_then_tell(self, effects)
        self._set_timer()

    def numbered(self, effects: Effects) -> tuple[str, int, Effects]:
        self._commits = 1 if effects.replaces_log else self._commits + 1
        return self._code, self._commits - 1, effects

    def carry_out(self, effects: Effects) -> None:
        wires = self._wires
        for link, notices in effects.send.items():
            if link in wires:
                wires[link].put(notices)
        for link in effects.close:
            if link in wires:
                wires.pop(link).close()
        for job in effects.think:
            self._hall.workers.think(job, partial(self._thought, job.id))

    def start_over(self, unstored: list[Effects], refusal: Refusal) -> None:
        """The table in memory is ahead of its log, so forget it. Nobody has heard of the difference."""
        for link, wire in self._wires.items():
            ids = [
                notice.id
                for step in unstored
                for notice in step.send.get(link, ())
                if isinstance(notice, Answer)
            ]
            wire.put([*(Answer(each, refusal.reason) for each in ids or [None]), self._hall.welcome])
        try:
            self._load()
        except Refusal:
            self._shut()
            return
        self._not_before = clock() + _RETRY_SECONDS
        # Sitting down again stores nothing: a race resumes by a countdown.
        self.carry_out(self.table.connect_all(list(self._wires), clock()))
        self._set_timer()

    def _shut(self) -> None:
        """Leave memory. Any page still here reconnects, which loads the table again."""
        while self._wires:
            self._wires.popitem()[1].close()
        if self._hall.tables.get(self._code) is self:
            del self._hall.tables[self._code]

    def _set_timer(self) -> None:
        """A timer that is early is left alone: it rings, finds nothing due, and is set again."""
        deadline = self.table.deadline if self._wires else None
        due = (
            clock() + self._hall.limits.idle_seconds if deadline is None else max(deadline, self._not_before)
        )
        if self._timer is not None:
            if deadline is not None and self._timer_at <= due:
                return
            self._timer.cancel()
        self._timer_at = due
        self._timer = asyncio.get_running_loop().call_later(max(due - clock(), 0.001), self._ring)

    def _ring(self) -> None:
        self._timer = None
        if self._wires:
            self._step(self.table.tick)
        else:
            self._shut()

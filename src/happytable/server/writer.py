"""The thread that writes the database, so that the event loop never waits for the disk."""

import logging
import sqlite3
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from pathlib import Path
from queue import Empty, SimpleQueue
from time import monotonic
from typing import Any, TypeVar

from happytable.server import schema
from happytable.server.repair import repair
from happytable.server.reserve import using_the_reserve
from happytable.server.salvage import is_damage
from happytable.server.scrubbing import Scrubber

logger = logging.getLogger("happytable")
_SETTINGS = (
    "journal_mode = WAL",
    "synchronous = FULL",
    # Without this, macOS leaves what is synced in the drive's cache.
    "fullfsync = ON",
    "foreign_keys = ON",
    # A table in play keeps one page of 4 KB busy, so the cache has room for a thousand.
    "cache_size = -5000",
    "temp_store = MEMORY",
    "secure_delete = ON",
)
_SECONDS_AFTER_A_FAILED_REPAIR = 60

T = TypeVar("T")
Transact = Callable[[Callable[[sqlite3.Connection], Any], bool], Any]
"""It does at once what `Database.write` does."""


class Writer:
    def __init__(self, path: Path, migrations: Sequence[str]) -> None:
        self._path, self._migrations = path, migrations
        self._repair_from = 0.0
        # The wait is short because it holds up every table; only an outside program causes one.
        self._connection = sqlite3.connect(path, timeout=0.25, isolation_level=None, check_same_thread=False)
        try:
            for setting in _SETTINGS:
                self._connection.execute(f"PRAGMA {setting}")
            self._scrubber = Scrubber(self._connection)
            self._mending(self._prepare)
        except BaseException:
            self._connection.close()
            raise
        self._scrub()
        self._jobs: SimpleQueue[tuple[Callable[[], Any], Future[Any]] | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._work, name="database", daemon=True)
        self._thread.start()

    def write(self, function: Callable[[sqlite3.Connection], T], deletes: bool) -> Future[T]:
        return self._queue(partial(self._transact, function, deletes))

    def run(self, job: Callable[[Transact], None]) -> None:
        self._queue(partial(job, self._transact))

    def repair(self) -> Future[None]:
        return self._queue(self._repair)

    def compact(self) -> None:
        self._queue(partial(self._scrub, unhurried=True))

    def close(self) -> None:
        self.compact()
        self._jobs.put(None)
        self._thread.join()
        self._connection.close()

    def _queue(self, job: Callable[[], T]) -> Future[T]:
        self._jobs.put((job, result := Future[T]()))
        return result

    def _work(self) -> None:
        while True:
            with suppress(Empty):
                if not (queued := self._jobs.get(timeout=self._scrubber.seconds_to_wait())):
                    return
                _run(*queued)
            if self._scrubber.seconds_to_wait() == 0:
                self._scrub()

    def _prepare(self) -> None:
        schema.migrate(self._connection, self._migrations)
        # The server cannot start without these, so any damage to them is met here.
        for table in ("upkeep", "tables", "classes"):
            self._connection.execute(f"SELECT count(*) FROM {table}").fetchone()

    def _transact(self, function: Callable[[sqlite3.Connection], T], deletes: bool) -> T:
        return self._delete(function) if deletes else self._commit(function)

    def _commit(self, function: Callable[[sqlite3.Connection], T], deletes: bool = False) -> T:
        def transact() -> T:
            self._connection.execute("BEGIN IMMEDIATE")
            with self._connection:
                if deletes:
                    self._scrubber.note_deletion()
                return function(self._connection)

        return self._mending(transact)

    def _delete(self, function: Callable[[sqlite3.Connection], T]) -> T:
        def delete() -> T:
            result = self._commit(function, deletes=True)
            self._scrub()
            return result

        try:
            return delete()
        except sqlite3.OperationalError:
            with using_the_reserve(self._path.parent):
                return delete()

    def _scrub(self, unhurried: bool = False) -> None:
        with suppress(sqlite3.Error):
            self._mending(partial(self._scrubber.scrub, unhurried))

    def _mending(self, attempt: Callable[[], T]) -> T:
        try:
            return attempt()
        except sqlite3.Error as error:
            if not is_damage(error):
                raise
        self._repair()
        return attempt()

    def _repair(self) -> None:
        if monotonic() < self._repair_from:
            return
        try:
            repair(self._connection, self._path, self._migrations)
            self._scrubber.scrub()
        except (sqlite3.Error, OSError) as error:
            self._repair_from = monotonic() + _SECONDS_AFTER_A_FAILED_REPAIR
            logger.error("%s is damaged, and cannot be repaired now: %s", self._path, error)


def _run(job: Callable[[], T], result: Future[T]) -> None:
    if result.set_running_or_notify_cancel():
        try:
            result.set_result(job())
        except Exception as error:
            result.set_exception(error)

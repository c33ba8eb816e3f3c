"""The storage that the server gives its tables. All that they do during one commit shares the next."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from happytable.server import logs
from happytable.server.storage import Database
from happytable.table.log import Commit
from happytable.table.protocol.refusals import Refusal

logger = logging.getLogger("happytable")
SPARE_BYTES = 64 * 1024
"""After a failure, there must be this much room beside what failed before a table carries on."""


class _Change(NamedTuple):
    code: str
    commits: list[Commit]
    done: Callable[[Refusal | None], None]


class SharedCommits:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._changes: list[_Change] = []
        self._opened: set[str] = set()
        self._waiting: list[asyncio.Event] = []
        self._committing: asyncio.Task[None] | None = None
        self._failed_bytes = 0
        self._complaint = ""

    def load(self, code: str) -> list[bytes]:
        try:
            return self._database.read(logs.load, code)
        except sqlite3.OperationalError as error:
            raise Refusal("storage", why=str(error)) from None

    def store(self, code: str, commits: list[Commit], done: Callable[[Refusal | None], None]) -> None:
        self._changes.append(_Change(code, commits, done))
        self._begin()

    async def stored(self, code: str, commit: Commit) -> None:
        """For a log that has no runner. Raises Refusal."""
        outcome = asyncio.get_running_loop().create_future()
        self.store(code, [commit], outcome.set_result)
        if refusal := await asyncio.shield(outcome):
            raise refusal

    def touch(self, codes: Iterable[str]) -> None:
        """Note with the next commit that they are in use."""
        self._opened.update(codes)
        self._begin()

    async def finish(self) -> None:
        """Returns once all that has been asked so far is done."""
        finished = asyncio.Event()
        self._waiting.append(finished)
        self._begin()
        await finished.wait()

    def _begin(self) -> None:
        self._committing = self._committing or asyncio.create_task(self._commit_all())

    async def _commit_all(self) -> None:
        while self._changes or self._opened or self._waiting:
            changes, opened, waiting = self._changes, self._opened, self._waiting
            self._changes, self._opened, self._waiting = [], set(), []
            refusal = await self._commit(changes, opened) if changes or opened else None
            for change in changes:
                # What one table cannot store must not be held against the others.
                own = await self._commit([change]) if refusal and len(changes) > 1 else refusal
                try:
                    change.done(own)
                except Exception:
                    logger.exception("a table failed after its moves were stored")
            for each in waiting:
                each.set()
        self._committing = None

    async def _commit(self, changes: Sequence[_Change], opened: Iterable[str] = ()) -> Refusal | None:
        commits = [(change.code, commit) for change in changes for commit in change.commits]
        room = 0 if all(change.commits for change in changes) else self._failed_bytes + SPARE_BYTES
        try:
            write = partial(_write, commits, list(opened), room)
            await self._database.write(write, deletes=any(commit.deletes for _, commit in commits))
        except Exception as error:
            # Of whatever kind: a table that heard nothing would wait for ever.
            if repr(error) != self._complaint:
                logger.error("cannot store moves: %r", error)
            self._complaint = repr(error)
            self._failed_bytes = (
                sum(len(row) for _, each in commits for row in each.rows) or self._failed_bytes
            )
            return Refusal("storage", why=str(error))
        self._complaint = ""
        return None


def _write(
    commits: list[tuple[str, Commit]], opened: list[str], room: int, connection: sqlite3.Connection
) -> None:
    if room:
        logs.try_for_room(connection, room)
    logs.touch(connection, opened)
    logs.store(connection, commits)

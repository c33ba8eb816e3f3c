"""The storage that the server gives its tables. All that they do during one commit shares the next."""

import asyncio
import logging
import sqlite3
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from happytable.server import logs
from happytable.server.storage import Database
from happytable.server.writer import Transact
from happytable.table.log import Commit
from happytable.table.protocol.refusals import Refusal

logger = logging.getLogger("happytable")
SPARE_BYTES = 64 * 1024
"""After a failure, there must be this much room beside what failed before a table carries on."""

T = TypeVar("T")


class _Change(NamedTuple):
    code: str
    commits: list[Commit]
    done: Callable[[Refusal | None], None]


class SharedCommits:
    def __init__(self, database: Database) -> None:
        self._database = database
        # The loop adds to these, and the writer's thread takes from them, so it never waits for a busy loop.
        self._changes: deque[_Change] = deque()
        self._opened: deque[str] = deque()
        self._waiting: deque[asyncio.Event] = deque()
        self._due = False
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
        self._opened.extend(codes)
        self._begin()

    async def finish(self) -> None:
        """Returns once all that has been asked so far is done."""
        finished = asyncio.Event()
        self._waiting.append(finished)
        self._begin()
        await finished.wait()

    def _begin(self) -> None:
        """Not before the end of this turn of the loop, so that all of its steps share a commit."""
        if not self._due:
            self._due, loop = True, asyncio.get_running_loop()
            loop.call_soon(self._database.in_the_writers_thread, partial(self._commit_all, loop))

    def _commit_all(self, loop: asyncio.AbstractEventLoop, transact: Transact) -> None:
        self._due = False
        waiting, changes, opened = _take(self._waiting), _take(self._changes), _take(self._opened)
        refusal = self._commit(transact, changes, opened) if changes or opened else None
        # What one table cannot store must not be held against the others.
        alone = refusal and len(changes) > 1
        outcomes = [(change, self._commit(transact, [change]) if alone else refusal) for change in changes]
        loop.call_soon_threadsafe(_report, outcomes, waiting)

    def _commit(
        self, transact: Transact, changes: Sequence[_Change], opened: Iterable[str] = ()
    ) -> Refusal | None:
        commits = [(change.code, commit) for change in changes for commit in change.commits]
        room = 0 if all(change.commits for change in changes) else self._failed_bytes + SPARE_BYTES
        try:
            transact(partial(_write, commits, set(opened), room), any(each.deletes for _, each in commits))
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


def _take(queue: deque[T]) -> list[T]:
    return [queue.popleft() for _ in range(len(queue))]


def _report(outcomes: list[tuple[_Change, Refusal | None]], waiting: list[asyncio.Event]) -> None:
    for change, refusal in outcomes:
        try:
            change.done(refusal)
        except Exception:
            logger.exception("a table failed after its moves were stored")
    for each in waiting:
        each.set()


def _write(
    commits: list[tuple[str, Commit]], opened: set[str], room: int, connection: sqlite3.Connection
) -> None:
    if room:
        logs.try_for_room(connection, room)
    logs.touch(connection, opened)
    logs.store(connection, commits)

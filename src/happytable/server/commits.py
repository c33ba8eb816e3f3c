"""The storage that the server gives its tables. Each turn of the event loop makes one commit."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable

from happytable.server.storage import Database
from happytable.table.log import Commit
from happytable.table.protocol.refusals import Refusal

logger = logging.getLogger("happytable")


class SharedCommits:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._commits: list[tuple[str, Commit]] = []
        self._waiting: list[Callable[[Refusal | None], None]] = []

    def load(self, code: str) -> list[str]:
        try:
            return self._database.load(code)
        except sqlite3.OperationalError as error:
            raise Refusal("storage", why=str(error)) from None

    def store(self, code: str, commits: list[Commit], done: Callable[[Refusal | None], None]) -> None:
        if not self._waiting:
            asyncio.get_running_loop().call_soon(self._commit)
        self._waiting.append(done)
        for commit in commits:
            self._commits.append((code, commit))

    def _commit(self) -> None:
        commits, waiting, refusal = self._commits, self._waiting, None
        self._commits, self._waiting = [], []
        try:
            self._database.commit(commits)
        except Exception as error:
            # Of whatever kind: a table that heard nothing would wait for ever.
            logger.error("cannot store moves: %r", error)
            refusal = Refusal("storage", why=str(error))
        for done in waiting:
            try:
                done(refusal)
            except Exception:
                logger.exception("a table failed after its moves were stored")

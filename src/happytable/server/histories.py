"""Devices' histories, within the limits on how fast they may be written and read."""

import asyncio
import sqlite3
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import TypeVar

from happytable.requests.history import Synced
from happytable.server import history_storage
from happytable.server.clock import now
from happytable.server.encoding import Encoded, encoded
from happytable.server.limits import Buckets, Limits
from happytable.server.storage import Database
from happytable.table.protocol.refusals import Refusal

T = TypeVar("T")
_ROW_BYTES = 200
"""About what a row takes beside its value."""


class Histories:
    def __init__(self, database: Database, limits: Limits) -> None:
        self._database = database
        self._reader = database.connection
        self._requests = Buckets(limits.history_requests)
        self._bytes = Buckets(limits.history_bytes)

    def revision(self, device: str) -> str:
        return history_storage.revision_of(self._reader, device)

    async def sync(
        self, device: str, address: str, revision: str | None, changes: Mapping[str, str | None]
    ) -> Synced | Encoded:
        if not (self._requests.take(device, now()) and self._bytes.take(address, now(), _size(changes))):
            raise Refusal("too_fast")
        if revision == self.revision(device):
            stored = await self._change(device, revision, changes) if changes else revision
            if stored is not None:
                return Synced(stored)
        whole = history_storage.history_of(self._reader, device)
        self._bytes.take(address, now(), _size(whole.items or {}))
        # Compressing a full one would hold up every table.
        return await asyncio.to_thread(encoded, whole)

    async def erase(self, device: str) -> None:
        await self._write(lambda connection: history_storage.erase_history(connection, device), deletes=True)

    async def _change(self, device: str, revision: str, changes: Mapping[str, str | None]) -> str | None:
        try:
            return await self._write(
                lambda connection: history_storage.change_history(connection, device, revision, changes),
                deletes=None in changes.values(),
            )
        except history_storage.HistoryFull:
            raise Refusal("too_large", most=history_storage.MAX_BYTES) from None

    async def _write(self, function: Callable[[sqlite3.Connection], T], deletes: bool) -> T:
        connection = self._database.connection
        connection.execute("BEGIN IMMEDIATE")
        with connection:
            result = function(connection)
        if deletes:
            # The write-ahead log still has the old pages.
            with suppress(sqlite3.Error):
                connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        return result


def _size(items: Mapping[str, str | None]) -> int:
    return sum(_ROW_BYTES + len((value or "").encode()) for value in items.values())

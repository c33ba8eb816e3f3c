"""Devices' histories, within the limits on how fast they are written and read, and how long they stay."""

import asyncio
import logging
from collections.abc import Mapping
from functools import partial

from happytable.requests.history import Synced
from happytable.server import calendar, history_storage
from happytable.server.clock import now
from happytable.server.encoding import Encoded, encoded
from happytable.server.limits import Buckets, Limits
from happytable.server.storage import Database
from happytable.table.protocol.refusals import Refusal

logger = logging.getLogger("happytable")
_ROW_BYTES = 200
"""About what a row takes beside its value."""


class Histories:
    def __init__(self, database: Database, limits: Limits) -> None:
        self._database = database
        self._days_kept = limits.days_a_history_is_kept
        self._requests = Buckets(limits.history_requests)
        self._bytes = Buckets(limits.history_bytes)

    def visit(self, device: str) -> str:
        """Returns the revision. The visit is noted once a day, and nobody waits for that."""
        if self._database.read(history_storage.is_unvisited, device, calendar.DAY):
            self._database.begin_writing(partial(history_storage.touch, device=device))
        return self._database.read(history_storage.revision_of, device)

    async def sync(
        self, device: str, address: str, revision: str | None, changes: Mapping[str, str | None]
    ) -> Synced | Encoded:
        if not (self._requests.take(device, now()) and self._bytes.take(address, now(), _size(changes))):
            raise Refusal("too_fast")
        if revision == self._database.read(history_storage.revision_of, device):
            stored = await self._change(device, revision, changes) if changes else revision
            if stored is not None:
                return Synced(stored)
        whole = self._database.read(history_storage.history_of, device)
        self._bytes.take(address, now(), _size(whole.items or {}))
        # Compressing a full one would hold up every table.
        return await asyncio.to_thread(encoded, whole)

    async def erase(self, device: str) -> None:
        await self._database.write(partial(history_storage.erase_history, device=device), deletes=True)

    async def sweep(self) -> None:
        seconds = calendar.seconds_kept(self._days_kept)
        if self._database.read(history_storage.expired, seconds):
            erase = partial(history_storage.erase_expired, seconds=seconds)
            logger.warning(
                "deleted the people and progress of devices with no games and no visit for %d days: %d",
                self._days_kept,
                await self._database.write(erase, deletes=True),
            )

    async def _change(self, device: str, revision: str, changes: Mapping[str, str | None]) -> str | None:
        change = partial(history_storage.change_history, device=device, revision=revision, changes=changes)
        deletes = None in changes.values() or self._database.read(history_storage.renames, device, changes)
        try:
            return await self._database.write(change, deletes)
        except history_storage.HistoryFull:
            raise Refusal("too_large", most=history_storage.MAX_BYTES) from None


def _size(items: Mapping[str, str | None]) -> int:
    return sum(_ROW_BYTES + len((value or "").encode()) for value in items.values())

"""Getting what has been deleted out of the database's files, which hold children's names.

`secure_delete` overwrites a row where it lies, but copies remain in two places. The write-ahead log has the
old pages until it is emptied, which a backup that is reading prevents. And when SQLite moves rows between
pages it can leave one behind in a page's spare room, which only VACUUM clears. `upkeep.deleted` says that
one is due, even after a kill.
"""

import sqlite3
from contextlib import suppress
from time import monotonic

RETRY_SECONDS = 1.0
SMALL_PAGES = 1024
"""Up to 4 MB, a VACUUM is too quick for a player to notice. Beyond that it waits until nobody is playing."""
_REST = 20
"""After a VACUUM, the next waits so many times as long as it took, or deleting could hog the disk."""


class Scrubber:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._retry_at: float | None = None
        self._rested_at = 0.0

    def note_deletion(self) -> None:
        """In the transaction that deletes."""
        self._connection.execute("UPDATE upkeep SET deleted = 1")

    def seconds_to_wait(self) -> float | None:
        """Until `scrub` should be called again."""
        return None if self._retry_at is None else max(0.0, self._retry_at - monotonic())

    def scrub(self, unhurried: bool = False) -> None:
        """It raises sqlite3.DatabaseError only at a damaged page."""
        vacuumed, emptied = True, False
        try:
            # A VACUUM fails on a full disk, and is then left for a quieter time.
            with suppress(sqlite3.OperationalError):
                vacuumed = self._vacuum(unhurried)
        finally:
            with suppress(sqlite3.Error):
                emptied = self._empty_the_log()
            self._retry_at = None if vacuumed and emptied else monotonic() + RETRY_SECONDS

    def _vacuum(self, unhurried: bool) -> bool:
        """False if it should be tried again shortly."""
        execute = self._connection.execute
        deleted, pages = execute("SELECT deleted, page_count FROM upkeep, pragma_page_count").fetchone()
        if not deleted or (pages > SMALL_PAGES and not unhurried):
            return True
        if (began := monotonic()) < self._rested_at and not unhurried:
            return False
        execute(f"PRAGMA temp_store = {'FILE' if pages > SMALL_PAGES else 'MEMORY'}")
        try:
            execute("VACUUM")
        finally:
            execute("PRAGMA temp_store = MEMORY")
        execute("UPDATE upkeep SET deleted = 0")
        self._rested_at = began + _REST * (monotonic() - began)
        return True

    def _empty_the_log(self) -> bool:
        """It waits for the event loop's reading, but not for a backup's."""
        execute = self._connection.execute
        (usual,) = execute("PRAGMA busy_timeout").fetchone()
        execute("PRAGMA busy_timeout = 25")
        try:
            return not execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
        finally:
            execute(f"PRAGMA busy_timeout = {usual}")

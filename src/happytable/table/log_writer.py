"""The one way to change stored state: each entry is applied at once, and stored at the end of the step."""

from collections.abc import Callable
from typing import Generic, TypeVar

from happytable.table.log import Commit, Finished, write_row

MAX_LOG_ROWS = 2000
"""A log with this many rows is rewritten without its outdated entries."""

EntryT = TypeVar("EntryT")


class LogWriter(Generic[EntryT]):
    def __init__(self, apply: Callable[[EntryT], None], rows: int) -> None:
        self._apply = apply
        self._rows = rows
        self._unstored: list[EntryT] = []
        self._rewrite = False
        self._finished: Finished | None = None

    def write(self, entry: EntryT) -> None:
        """If the state refuses the entry, as it does an illegal move, nothing is written."""
        self._apply(entry)
        self._unstored.append(entry)

    def rewrite(self) -> None:
        """The next commit replaces the whole log, so that what has been deleted is in none of its rows."""
        self._rewrite = True

    def keep(self, game: Finished) -> None:
        """Store the game with the next commit."""
        self._finished = game

    def take_commit(self, shortest_log: Callable[[], list[EntryT]]) -> Commit | None:
        if not (self._unstored or self._rewrite):
            return None
        entries, finished = self._unstored, self._finished
        if self._rewrite or self._rows >= MAX_LOG_ROWS:
            entries, self._rows = shortest_log(), 0
        self._unstored, self._finished, self._rewrite = [], None, False
        self._rows += 1
        return Commit(self._rows - 1, write_row(entries), finished)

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
        self._rewrite = self._deletes = False
        self._finished: Finished | None = None

    def write(self, entry: EntryT) -> None:
        """If the state refuses the entry, as it does an illegal move, nothing is written."""
        self._apply(entry)
        self._unstored.append(entry)

    def rewrite(self, deletes: bool = False) -> None:
        """The next commit replaces the whole log. If it `deletes`, no copy of the old one is left."""
        self._rewrite, self._deletes = True, self._deletes or deletes

    def keep(self, game: Finished) -> None:
        """Store the game with the next commit."""
        self._finished = game

    def take_commit(self, shortest_log: Callable[[], list[list[EntryT]]]) -> Commit | None:
        """`shortest_log` gives the entries of each row."""
        if not (self._unstored or self._rewrite):
            return None
        number, rows = self._rows, [self._unstored]
        if self._rewrite or self._rows >= MAX_LOG_ROWS:
            number, rows = 0, shortest_log()
        commit = Commit(number, tuple(map(write_row, rows)), self._finished, self._deletes)
        self._rows, self._unstored, self._finished = number + len(rows), [], None
        self._rewrite = self._deletes = False
        return commit

"""The one way to change a class's state: each entry is applied at once, and stored at the end of the step."""

from collections.abc import Callable, Iterable
from typing import Any

from msgspec.structs import replace

from happytable.classroom.log import Entry, Pupil, TableRow
from happytable.classroom.state import ClassState
from happytable.table.log import ERASED, Commit, write_row
from happytable.table.log_writer import MAX_LOG_ROWS


class LogWriter:
    def __init__(self, state: ClassState, rows: int) -> None:
        self._state = state
        self._rows = rows
        self._unstored: list[Entry] = []
        self._rewrite = False
        self.erased = False

    def write(self, entry: Entry) -> None:
        self._state.apply(entry)
        self._unstored.append(entry)

    def change_settings(self, **changes: Any) -> None:
        if (new := replace(self._state.settings, **changes)) != self._state.settings:
            self.write(new)

    def change_pupil(self, pupil: Pupil, **changes: Any) -> None:
        old = self._state.pupils[pupil.id]
        if (new := replace(old, **changes)) != old:
            self.write(new)

    def forget_the_past(self) -> None:
        """The log is rewritten, so that what has been deleted is in none of its rows."""
        self._rewrite = True

    def erase(self) -> None:
        self.erased = self._rewrite = True

    def take_commit(self, tables: Callable[[], Iterable[TableRow]]) -> Commit | None:
        entries, self._unstored = self._unstored, []
        rewrite, self._rewrite = self._rewrite, False
        if self.erased:
            return ERASED if rewrite else None
        if rewrite or (entries and self._rows >= MAX_LOG_ROWS):
            entries, self._rows = [*self._state.entries(), *tables()], 0
        if not entries:
            return None
        self._rows += 1
        return Commit(self._rows - 1, write_row(entries))

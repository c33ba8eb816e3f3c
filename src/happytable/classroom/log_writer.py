"""A class's log writer, which can also change one field of an entry, and erase the whole log."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from happytable.classroom.log import Entry, Pupil
from happytable.classroom.state import ClassState
from happytable.table.log import ERASED, Commit
from happytable.table.log_writer import LogWriter


class ClassLogWriter(LogWriter[Entry]):
    def __init__(self, state: ClassState, rows: int) -> None:
        super().__init__(state.apply, rows)
        self._state = state
        self.erased = False

    def change_settings(self, **changes: Any) -> None:
        if (new := replace(self._state.settings, **changes)) != self._state.settings:
            self.write(new)

    def change_pupil(self, pupil: Pupil, **changes: Any) -> None:
        old = self._state.pupils[pupil.id]
        if (new := replace(old, **changes)) != old:
            self.write(new)

    def erase(self) -> None:
        self.erased = True
        self.rewrite()

    def take_commit(self, shortest_log: Callable[[], list[Entry]]) -> Commit | None:
        if not self.erased:
            return super().take_commit(shortest_log)
        due, self._rewrite = self._rewrite, False
        return ERASED if due else None

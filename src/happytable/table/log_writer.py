"""The one way to change a table's state: each entry is applied at once, and stored at the end of the step."""

from happytable.table.log import Cleared, Commit, Dealt, Entry, Finished, write_row
from happytable.table.state import TableState

MAX_LOG_ROWS = 2000
"""Rows, after which the log is rewritten without its outdated entries."""


class LogWriter:
    def __init__(self, state: TableState, rows: int) -> None:
        self._state = state
        self._rows = rows
        self._unstored: list[Entry] = []
        self._rewrite = False
        self._finished: Finished | None = None
        self._kept_game = state.game_id if state.stage == "over" else None

    def write(self, entry: Entry) -> None:
        """If the state refuses the entry, as it does an illegal move, nothing is written."""
        self._state.apply(entry)
        self._unstored.append(entry)
        if type(entry) is Dealt or type(entry) is Cleared:
            self._rewrite = True

    def keep_finished_game(self) -> None:
        """Call it after each complete change, since a game may end and the next be dealt in one step."""
        state = self._state
        if state.stage == "over" and state.game_id and state.game_id != self._kept_game:
            devices: dict[str, int] = {}
            for index, seat in enumerate(state.lobby.seats):
                for device in seat.holders:
                    devices.setdefault(device, index)
            self._kept_game = state.game_id
            self._finished = Finished(state.game_id, state.record(), devices)

    def take_commit(self) -> Commit | None:
        if not self._unstored:
            return None
        entries, finished = self._unstored, self._finished
        if self._rewrite or self._rows >= MAX_LOG_ROWS:
            entries, self._rows = self._state.entries(), 0
        self._unstored, self._finished, self._rewrite = [], None, False
        self._rows += 1
        return Commit(self._rows - 1, write_row(entries), finished)

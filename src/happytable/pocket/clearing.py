"""Taking a deleted game off the table that still shows it, without losing the evening's other games."""

import msgspec

from happytable.pocket.stored import StoredTable, stored_table
from happytable.requests.request import Plugins
from happytable.table.lobby.seats import between_games
from happytable.table.log import Cleared, write_row
from happytable.table.state import TableState


class ClearTable(msgspec.Struct):
    code: str
    rows: list[str]


def clear_table(plugins: Plugins, asked: ClearTable) -> StoredTable | None:
    """The table back in its lobby, or None if its tally holds no other game."""
    state = TableState.from_rows(asked.code, asked.rows, plugins)
    if state.evening.games <= 1:
        return None
    state.apply(Cleared(state.number))
    state.apply(between_games(state.lobby).fitted())
    return stored_table(state, [write_row(state.entries()).decode()])

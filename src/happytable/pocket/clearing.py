"""Taking a deleted game off the table that still names it, without losing the evening's other games."""

import msgspec

from happytable.pocket.stored import StoredTable, stored_table
from happytable.requests.request import Plugins
from happytable.table.log import write_row
from happytable.table.state import TableState


class ClearTable(msgspec.Struct):
    code: str
    rows: list[str]
    game: str


def clear_table(plugins: Plugins, asked: ClearTable) -> StoredTable | None:
    """The table without it. None if it has nothing else to keep, or nothing of the game."""
    state = TableState.from_rows(asked.code, asked.rows, plugins)
    if asked.game not in state.finished_games() or (state.game_id == asked.game and state.evening.games <= 1):
        return None
    for entry in state.forgetting(asked.game):
        state.apply(entry)
    return stored_table(state, [write_row(state.entries()).decode()])

"""The tables that a device hosts or has a seat at, read without loading them."""

from contextlib import suppress
from sqlite3 import Connection
from typing import NamedTuple

from happytable.requests.devices import PastTable
from happytable.requests.request import Plugins
from happytable.server import games, logs
from happytable.table.lobby.lobby import Lobby
from happytable.table.log import Dealt, game_of
from happytable.table.state import TableState

TABLES_READ, MAX_TABLES = 12, 4


class StoredTable(NamedTuple):
    code: str
    lobby: Lobby
    game_id: str | None


def tables_of(connection: Connection, device: str, plugins: Plugins) -> list[StoredTable]:
    """Its latest, with unfinished games first."""
    query = "SELECT code FROM table_devices JOIN tables USING (code) WHERE device = ? ORDER BY touched DESC"
    tables = []
    for (code,) in connection.execute(f"{query} LIMIT ?", (device, TABLES_READ)).fetchall():
        # A damaged table must not hide the rest.
        with suppress(ValueError, LookupError):
            if (table := _read(code, logs.load(connection, code), plugins)).lobby.belongs(device):
                tables.append(table)
    return sorted(tables, key=lambda table: not table.game_id or games.is_kept(connection, table.game_id))


def ways_back(connection: Connection, device: str, plugins: Plugins) -> list[PastTable]:
    tables = tables_of(connection, device, plugins)[:MAX_TABLES]
    return [PastTable(table.code, table.lobby.game, table.game_id) for table in tables]


def has_been_at(connection: Connection, device: str, code: str) -> bool:
    query = "SELECT 1 FROM table_devices WHERE device = ? AND code = ?"
    return bool(connection.execute(query, (device, code)).fetchone())


def state_of(connection: Connection, device: str, code: str, plugins: Plugins) -> TableState | None:
    """None if the table is gone or damaged, or the device was never at it."""
    if has_been_at(connection, device, code):
        rows = logs.load(connection, code)
        # A damaged log may raise an exception of any kind.
        with suppress(Exception):
            return TableState.from_rows(code, rows, plugins)
    return None


def _read(code: str, rows: list[bytes], plugins: Plugins) -> StoredTable:
    """It does not play the game's moves, which is most of the work of loading a table."""
    plugin = plugins[game_of(rows[0])]
    entries = [entry for row in rows for entry in plugin.read_row(row)]
    lobby = [entry for entry in entries if isinstance(entry, Lobby)][-1]
    game_id = next((entry.game_id for entry in reversed(entries) if isinstance(entry, Dealt)), None)
    return StoredTable(code, lobby, game_id)

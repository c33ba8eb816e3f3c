"""Which device a token stands for. A token that was given a device's past is an alias of that device.

Classes do not look here, so no handover can give away a class or a pupil's number.
"""

import sqlite3

from happytable.server.storage import Database
from happytable.table.codes import device_of


class Aliases:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._devices: dict[str, str] = dict(database.connection.execute("SELECT alias, device FROM aliases"))

    def device_of(self, token: str) -> str:
        return self.resolve(device_of(token))

    def resolve(self, alias: str) -> str:
        """`alias` is a token's own hash."""
        return self._devices.get(alias, alias)

    async def add(self, alias: str, device: str) -> None:
        with self._database.connection as connection:
            connection.execute("BEGIN IMMEDIATE")
            _store(connection, alias, device)
        self._devices[alias] = device


def _store(connection: sqlite3.Connection, alias: str, device: str) -> None:
    """The games that the token has finished go with it, unless they are now another token's past."""
    connection.execute("INSERT OR REPLACE INTO aliases VALUES (?, ?)", (alias, device))
    if not connection.execute("SELECT 1 FROM aliases WHERE device = ?", (alias,)).fetchone():
        connection.execute("UPDATE OR IGNORE game_players SET device = ? WHERE device = ?", (device, alias))
        connection.execute("DELETE FROM game_players WHERE device = ?", (alias,))

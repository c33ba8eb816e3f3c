"""Which device a token stands for. A token that was given a device's past is an alias of that device.

Classes do not look here, so no handover can give away a class or a pupil's number.
"""

from functools import partial
from sqlite3 import Connection, Error

from happytable.server.history_storage import erase_history
from happytable.server.storage import Database
from happytable.table.codes import device_of
from happytable.table.protocol.refusals import Refusal


class Aliases:
    def __init__(self, database: Database) -> None:
        self._database = database

    def device_of(self, token: str) -> str:
        return self.resolve(device_of(token))

    def resolve(self, alias: str) -> str:
        """`alias` is a token's own hash. Raises Refusal."""
        try:
            return self._database.read(_device_behind, alias)
        except Error as error:
            raise Refusal("storage", why=str(error)) from None

    async def add(self, alias: str, device: str) -> None:
        await self._database.write(partial(_store, alias=alias, device=device))


def _device_behind(connection: Connection, alias: str) -> str:
    row = connection.execute("SELECT device FROM aliases WHERE alias = ?", (alias,)).fetchone()
    return str(row[0]) if row else alias


def _store(connection: Connection, alias: str, device: str) -> None:
    """The games that the token has finished go with it, unless they are now some token's past."""
    connection.execute("INSERT OR REPLACE INTO aliases VALUES (?, ?)", (alias, device))
    if not connection.execute("SELECT 1 FROM aliases WHERE device = ?", (alias,)).fetchone():
        connection.execute("UPDATE OR IGNORE game_players SET device = ? WHERE device = ?", (device, alias))
        connection.execute("DELETE FROM game_players WHERE device = ?", (alias,))
        # Its page has this, and adds it to the device's.
        erase_history(connection, alias)

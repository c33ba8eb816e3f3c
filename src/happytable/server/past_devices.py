"""The devices that have played here, as the stored games and tables describe them.

Tables are not indexed by device, so this reads them all, one in each turn of the event loop. Only someone at
the computer can ask for that.
"""

import asyncio
import sqlite3
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from happytable.requests.handovers import PastDevice, PastPerson, PastTable
from happytable.server import games, logs
from happytable.server.history_storage import last_visits, people_of
from happytable.server.storage import Database
from happytable.table.lobby.lobby import Lobby
from happytable.table.lobby.names import name_of
from happytable.table.log import Dealt, game_of
from happytable.table.plugin import Plugin

MAX_DEVICES = 300
MAX_PEOPLE = 5
MAX_TABLES = 4
GAMES_READ = 50
"""Of each device's latest, for the names in them."""


class StoredTable(NamedTuple):
    code: str
    touched: int
    """Roughly when it was last opened, as a date."""
    lobby: Lobby
    game_id: str | None


async def tables_by_device(database: Database, plugins: Mapping[str, Plugin]) -> dict[str, list[StoredTable]]:
    """Those that each hosts or has a right to a seat at, latest first."""
    tables = defaultdict(list)
    for code, touched in database.read(_table_codes):
        await asyncio.sleep(0)
        # A table that is damaged, or has just been deleted, must not hide the rest.
        with suppress(ValueError, LookupError, sqlite3.DatabaseError):
            table = _read_table(code, touched, database.read(logs.load, code), plugins)
            holders = (device for seat in table.lobby.everyone for device in seat.holders)
            for device in {table.lobby.host, *holders}:
                tables[device].append(table)
    return dict(tables)


def _table_codes(connection: sqlite3.Connection) -> list[tuple[str, int]]:
    query = "SELECT code, touched - counted + seen FROM tables, upkeep ORDER BY touched DESC"
    return connection.execute(query).fetchall()


def _read_table(code: str, touched: int, rows: list[bytes], plugins: Mapping[str, Plugin]) -> StoredTable:
    """It does not play the game's moves, which is most of the work of loading a table."""
    plugin = plugins[game_of(rows[0])]
    entries = [entry for row in rows for entry in plugin.read_row(row)]
    lobby = [entry for entry in entries if isinstance(entry, Lobby)][-1]
    game_id = next((entry.game_id for entry in reversed(entries) if isinstance(entry, Dealt)), None)
    return StoredTable(code, touched, lobby, game_id)


def ways_back(database: Database, tables: list[StoredTable]) -> list[PastTable]:
    def under_way(table: StoredTable) -> bool:
        return table.game_id is not None and not database.read(games.is_kept, table.game_id)

    first = sorted(tables, key=under_way, reverse=True)[:MAX_TABLES]
    return [PastTable(table.code, table.lobby.game, table.game_id) for table in first]


async def past_devices(database: Database, tables: Mapping[str, list[StoredTable]]) -> list[PastDevice]:
    """Latest first. One on which nobody has played, such as a big screen, is left out."""
    finished = database.read(_last_finished)
    used = {device: latest.touched for device, (latest, *_) in tables.items()}
    for device, when in (*finished.items(), *database.read(last_visits).items()):
        used[device] = max(used.get(device, when), when)
    devices = []
    for device in sorted(used, key=used.__getitem__, reverse=True)[:MAX_DEVICES]:
        await asyncio.sleep(0)
        if people := database.read(_people_on, device, tables.get(device, [])):
            devices.append(PastDevice(device, people, finished.get(device)))
    return devices


def _last_finished(connection: sqlite3.Connection) -> dict[str, int]:
    return dict(connection.execute("SELECT device, max(ended) FROM game_players GROUP BY device"))


def _people_on(connection: sqlite3.Connection, device: str, tables: list[StoredTable]) -> list[PastPerson]:
    """Each name once, with its latest face where that is known."""
    seats = (seat for table in tables for seat in table.lobby.everyone if device in seat.holders)
    found = [PastPerson(seat.name, seat.face) for seat in seats]
    remembered = (each for each in people_of(connection, device) if each.here)
    found += [PastPerson(each.name or name_of(each.face), each.face) for each in remembered]
    names = connection.execute(
        "SELECT json_extract(summary, '$.players[' || seat || ']') FROM game_players AS mine"
        " JOIN games ON game = id WHERE device = ? AND seat IS NOT NULL AND json_valid(summary)"
        " ORDER BY mine.ended DESC LIMIT ?",
        (device, GAMES_READ),
    )
    found += [PastPerson(name, None) for (name,) in names if isinstance(name, str)]
    people: dict[str, PastPerson] = {}
    for person in found:
        people.setdefault(person.name, person)
    return list(people.values())[:MAX_PEOPLE]

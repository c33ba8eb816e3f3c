"""Each device's history in the database. It stays while the device has games, or goes on visiting."""

from collections.abc import Mapping
from sqlite3 import Connection

import msgspec

from happytable.requests.history import Synced
from happytable.table.protocol.choices import Face

MAX_BYTES = 3 * 1024 * 1024
MAX_ITEMS = 5000
"""A page keeps 2,000 runs, and beyond them only people's bests."""
MAX_DELETIONS = 4000
"""How many deleted items' keys are remembered."""
ERASED_AT_ONCE = 50
_NEW_REVISION = "lower(hex(randomblob(8)))"
"""It is random, so that a database from a backup never repeats one."""
_UNVISITED = "touched < (SELECT counted FROM upkeep) - ?"


class HistoryFull(Exception):
    pass


class RememberedPerson(msgspec.Struct):
    name: str
    """Empty for someone who is called after their face."""
    face: Face
    here: bool
    """Whether they have played on the device itself, and not only at its tables."""


def revision_of(connection: Connection, device: str) -> str:
    row = connection.execute("SELECT revision FROM histories WHERE device = ?", (device,)).fetchone()
    return str(row[0]) if row else ""


def history_of(connection: Connection, device: str) -> Synced:
    """The latest items come first."""
    # If a change is committed in between, the revision is the older one, and the page merges again.
    revision = revision_of(connection, device)
    query = "SELECT key, value FROM history_items WHERE device = ? ORDER BY rowid DESC"
    return Synced(revision, dict(connection.execute(query, (device,))))


def count_runs(connection: Connection, device: str) -> int:
    query = "SELECT count(value) FROM history_items WHERE device = ? AND key GLOB 'run.*'"
    return int(connection.execute(query, (device,)).fetchone()[0])


def people_of(connection: Connection, device: str) -> list[RememberedPerson]:
    """The last to have changed comes first. A page wrote their names, which may therefore hold anything."""
    return list(_people_by_key(connection, device).values())


def _people_by_key(connection: Connection, device: str) -> dict[str, RememberedPerson]:
    query = (
        "SELECT key, value FROM history_items WHERE device = ? AND key GLOB 'person.*' ORDER BY rowid DESC"
    )
    return {key: person for key, value in connection.execute(query, (device,)) if (person := _person(value))}


def _person(value: str | None) -> RememberedPerson | None:
    try:
        return msgspec.json.decode(value or "", type=RememberedPerson)
    except (msgspec.DecodeError, RecursionError):
        return None


def renames(connection: Connection, device: str, changes: Mapping[str, str | None]) -> bool:
    """Whether the changes write over someone's name."""
    people = _people_by_key(connection, device)
    pairs = ((people[key], _person(changes[key])) for key in people.keys() & changes.keys())
    return any(new is None or new.name != old.name for old, new in pairs)


def change_history(
    connection: Connection, device: str, revision: str, changes: Mapping[str, str | None]
) -> str | None:
    """The new revision, or None if `revision` is not the present one. Deleting never raises HistoryFull."""
    if revision != revision_of(connection, device):
        return None
    rows = [(device, key, value) for key, value in reversed(list(changes.items()))]
    connection.executemany("INSERT OR REPLACE INTO history_items VALUES (?, ?, ?)", rows)
    if None in changes.values():
        connection.execute(
            "DELETE FROM history_items WHERE rowid IN (SELECT rowid FROM history_items"
            " WHERE device = ? AND value IS NULL ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
            (device, MAX_DELETIONS),
        )
    if any(value is not None for value in changes.values()):
        query = "SELECT count(value), sum(length(CAST(value AS BLOB))) FROM history_items WHERE device = ?"
        count, size = connection.execute(query, (device,)).fetchone()
        if count > MAX_ITEMS or size > MAX_BYTES:
            raise HistoryFull
    query = f"INSERT OR REPLACE INTO histories SELECT ?, {_NEW_REVISION}, counted FROM upkeep"
    connection.execute(query, (device,))
    return revision_of(connection, device)


def list_again(connection: Connection) -> None:
    """After a repair. With a new revision, each page merges again and so sends whatever was lost."""
    connection.execute("DELETE FROM histories")
    connection.execute(
        f"INSERT INTO histories SELECT device, {_NEW_REVISION}, coalesce(max(counted), 0)"
        " FROM history_items LEFT JOIN upkeep GROUP BY device"
    )


def erase_history(connection: Connection, device: str) -> None:
    for table in ("histories", "history_items"):
        connection.execute(f"DELETE FROM {table} WHERE device = ?", (device,))


def is_unvisited(connection: Connection, device: str, seconds: float) -> bool:
    query = f"SELECT 1 FROM histories WHERE device = ? AND {_UNVISITED}"
    return bool(connection.execute(query, (device, seconds)).fetchone())


def touch(connection: Connection, device: str) -> None:
    query = "UPDATE histories SET touched = (SELECT counted FROM upkeep) WHERE device = ?"
    connection.execute(query, (device,))


def expired(connection: Connection, seconds: float) -> list[str]:
    """Some of the devices that have no finished game, and have not visited for so long."""
    query = (
        f"SELECT device FROM histories WHERE {_UNVISITED}"
        " AND NOT EXISTS (SELECT 1 FROM game_players WHERE device = histories.device) LIMIT ?"
    )
    return [device for (device,) in connection.execute(query, (seconds, ERASED_AT_ONCE))]


def erase_expired(connection: Connection, seconds: float) -> int:
    devices = expired(connection, seconds)
    for device in devices:
        erase_history(connection, device)
    return len(devices)

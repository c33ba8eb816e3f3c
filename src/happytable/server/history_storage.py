"""Each device's history in SQLite. Like its finished games, it stays until it is deleted."""

import secrets
from collections.abc import Mapping
from contextlib import suppress
from sqlite3 import Connection

import msgspec

from happytable.requests.history import Synced
from happytable.table.protocol.choices import Face

MAX_BYTES = 3 * 1024 * 1024
MAX_ITEMS = 5000
"""A page keeps 2,000 runs, and beyond them only people's bests."""
MAX_DELETIONS = 4000
"""How many deleted items' keys are remembered."""
_REVISION = "revision"
"""The key of a row that is no item. It is random, so that a database from a backup never repeats one."""


class HistoryFull(Exception):
    pass


class RememberedPerson(msgspec.Struct):
    name: str
    """Empty for someone who is called after their face."""
    face: Face
    here: bool
    """Whether they have played on the device itself, and not only at its tables."""


def revision_of(connection: Connection, device: str) -> str:
    row = connection.execute(
        "SELECT value FROM history WHERE device = ? AND key = ?", (device, _REVISION)
    ).fetchone()
    return str(row[0]) if row else ""


def history_of(connection: Connection, device: str) -> Synced:
    """The latest items come first."""
    rows = connection.execute("SELECT key, value FROM history WHERE device = ? ORDER BY rowid DESC", (device,))
    items = dict(rows.fetchall())
    return Synced(items.pop(_REVISION, ""), items)


def people_of(connection: Connection, device: str) -> list[RememberedPerson]:
    """The latest first. A page wrote their names, which may therefore hold anything."""
    rows = connection.execute(
        "SELECT value FROM history WHERE device = ? AND key GLOB 'person.*' AND value IS NOT NULL"
        " ORDER BY rowid DESC",
        (device,),
    )
    people = []
    for (value,) in rows:
        with suppress(ValueError, RecursionError):
            people.append(msgspec.json.decode(value, type=RememberedPerson))
    return people


def change_history(
    connection: Connection, device: str, revision: str | None, changes: Mapping[str, str | None]
) -> str | None:
    """The new revision, or None if `revision` is not the present one.

    Call it in a transaction, which must be rolled back if it raises HistoryFull. Deleting never does.
    """
    if revision != revision_of(connection, device):
        return None
    new = secrets.token_hex(8)
    rows = [(device, key, value) for key, value in (*reversed(list(changes.items())), (_REVISION, new))]
    connection.executemany("INSERT OR REPLACE INTO history VALUES (?, ?, ?)", rows)
    if None in changes.values():
        connection.execute(
            "DELETE FROM history WHERE rowid IN (SELECT rowid FROM history"
            " WHERE device = ? AND value IS NULL ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
            (device, MAX_DELETIONS),
        )
    if any(value is not None for value in changes.values()):
        count, size = connection.execute(
            "SELECT count(value), sum(length(CAST(value AS BLOB))) FROM history WHERE device = ? AND key != ?",
            (device, _REVISION),
        ).fetchone()
        if count > MAX_ITEMS or size > MAX_BYTES:
            raise HistoryFull
    return new


def erase_history(connection: Connection, device: str) -> None:
    connection.execute("DELETE FROM history WHERE device = ?", (device,))

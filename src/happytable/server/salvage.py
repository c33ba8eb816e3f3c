"""Reading the rows on either side of a damaged page. SQLite itself stops at the first that it meets."""

import sqlite3
from bisect import bisect_left
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

Row = tuple[Any, ...]
LAST_ID = 2**63 - 2


def is_damage(error: sqlite3.Error) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_CORRUPT


def readable_by_id(
    connection: sqlite3.Connection, table: str, columns: str, first: int = 0, last: int = LAST_ID
) -> Iterator[Row]:
    """Of a rowid table, from one id to another. It is slow, since it asks for one row at a time."""
    query = f"SELECT rowid, {columns} FROM {table} WHERE rowid BETWEEN ? AND ? ORDER BY rowid LIMIT 1"

    def first_from(start: int) -> list[Row] | None:
        try:
            return connection.execute(query, (start, last)).fetchall() if start <= last else []
        except sqlite3.Error as error:
            if not is_damage(error):
                raise
            return None

    while (found := first_from(first)) != []:
        if found:
            first = found[0][0] + 1
            yield found[0][1:]
            continue
        span = 1
        while first + span <= last and first_from(first + span) is None:
            span *= 2
        ids = range(first, min(first + span, last + 1))
        first += bisect_left(ids, True, key=lambda start: first_from(start) is not None)


def readable_from_the_ends(connection: sqlite3.Connection, table: str, keys: list[str]) -> Iterator[Row]:
    """Of a table without rowids. A row may come twice."""
    for direction in ("ASC", "DESC"):
        query, count = f"SELECT * FROM {table} ORDER BY {', '.join(f'{key} {direction}' for key in keys)}", 0
        try:
            for row in connection.execute(query):
                count += 1
                yield row
            return
        except sqlite3.Error as error:
            if not is_damage(error):
                raise
        # Python reads one row ahead, and drops the last good one with the error.
        with suppress(sqlite3.DatabaseError):
            yield from connection.execute(f"{query} LIMIT 1 OFFSET ?", (count,)).fetchall()

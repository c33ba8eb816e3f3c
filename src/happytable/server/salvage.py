"""Reading what a damaged page hides. SQLite itself stops at the first that it meets."""

import sqlite3
from bisect import bisect_left
from collections.abc import Iterator
from contextlib import closing
from typing import Any

Row = tuple[Any, ...]
_LAST_ID = 2**63 - 2


def is_damage(error: sqlite3.Error) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_CORRUPT


def _rows_if_readable(connection: sqlite3.Connection, query: str, *arguments: int) -> list[Row] | None:
    try:
        return connection.execute(query, arguments).fetchall()
    except sqlite3.Error as error:
        if not is_damage(error):
            raise
        return None


def readable_rows(connection: sqlite3.Connection, table: str, definition: str) -> Iterator[Row | None]:
    """With None after the last row before a gap. A row may come twice."""
    if "WITHOUT ROWID" in definition:
        return _from_the_ends(connection, table)
    return _by_id(connection, table)


def _by_id(connection: sqlite3.Connection, table: str) -> Iterator[Row | None]:
    def first_from(start: int) -> list[Row] | None:
        query = f"SELECT rowid, * FROM {table} WHERE rowid >= ? ORDER BY rowid LIMIT 1"
        return _rows_if_readable(connection, query, start) if start <= _LAST_ID else []

    first = 0
    while (found := first_from(first)) != []:
        if found:
            first = found[0][0] + 1
            yield found[0][1:]
            continue
        yield None
        span = 1
        while first_from(first + span) is None:
            span *= 2
        ids = range(first, min(first + span, _LAST_ID + 1))
        first += bisect_left(ids, True, key=lambda start: first_from(start) is not None)


def _from_the_ends(connection: sqlite3.Connection, table: str) -> Iterator[Row | None]:
    keys = connection.execute(
        "SELECT name FROM pragma_table_info(?) WHERE pk ORDER BY pk", (table,)
    ).fetchall()
    for direction in ("ASC", "DESC"):
        query, count = (
            f"SELECT * FROM {table} ORDER BY {', '.join(f'{key} {direction}' for (key,) in keys)}",
            0,
        )
        try:
            for row in connection.execute(query):
                count += 1
                yield row
            return
        except sqlite3.Error as error:
            if not is_damage(error):
                raise
        # Python reads one row ahead, and drops the last good one with the error.
        yield from _rows_if_readable(connection, f"{query} LIMIT 1 OFFSET ?", count) or ()
        if direction == "ASC":
            yield None


def rows_on_any_page(connection: sqlite3.Connection, table: str, looks_right: str) -> Iterator[Row]:
    """A bad page in a tree hides all below it. So in a copy, each page in turn is made the table's root.

    `looks_right` is SQL that tells its rows from other tables'.
    """
    with closing(sqlite3.connect("", isolation_level=None)) as copy:
        connection.backup(copy)
        copy.text_factory = connection.text_factory
        (pages,) = copy.execute("PRAGMA page_count").fetchone()
        # An early release left deleted rows on free pages, so those are used up first.
        size = "(freelist_count + 1) * page_size FROM pragma_freelist_count, pragma_page_size"
        if _rows_if_readable(copy, f"CREATE TABLE filler AS SELECT zeroblob((SELECT {size}))") is None:
            return
        for page in range(2, pages + 1):
            copy.execute("PRAGMA writable_schema = ON")
            copy.execute("UPDATE sqlite_master SET rootpage = ? WHERE name = ?", (page, table))
            copy.executescript("PRAGMA writable_schema = RESET; PRAGMA writable_schema = ON")
            yield from _rows_if_readable(copy, f"SELECT * FROM {table} NOT INDEXED WHERE {looks_right}") or ()

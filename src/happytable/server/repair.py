"""Rebuilding a damaged database from what can be read, since no row on a bad page can even be deleted."""

import logging
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from pathlib import Path

from happytable.server import history_storage, logs, schema
from happytable.server.salvage import Row, readable_by_id, readable_from_the_ends

logger = logging.getLogger("happytable")


def repair(database: sqlite3.Connection, path: Path, migrations: Sequence[str]) -> None:
    """It changes the file in one transaction, and only if it is damaged."""
    with suppress(sqlite3.DatabaseError):
        if database.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",):
            return
    with closing(sqlite3.connect("", isolation_level=None)) as fresh:
        schema.migrate(fresh, migrations[: schema.check(database, migrations)])
        _copy(database, fresh)
        schema.migrate(fresh, migrations)
        listed, lost = _list_again(fresh)
        logger.error("%s was damaged, and has been rebuilt from all that could be read", path)
        # Near the root of its tree, one bad page hides many good ones, which SQLite's `.recover` can find.
        if 2 * lost > listed and not (kept := path.with_name(f"damaged-{path.name}")).exists():
            kept.touch(mode=0o600)
            with closing(sqlite3.connect(kept)) as copy:
                database.backup(copy)
            logger.error("most tables and classes were lost, so the damaged file is kept as %s", kept)
        fresh.backup(database)


def _copy(database: sqlite3.Connection, fresh: sqlite3.Connection) -> None:
    tables = fresh.execute("SELECT name, sql FROM sqlite_master WHERE type = 'table'").fetchall()
    database.text_factory = lambda text: text.decode(errors="replace")
    try:
        fresh.execute("BEGIN")
        for table, definition in tables:
            for row in _readable(database, table, definition):
                with suppress(sqlite3.IntegrityError):
                    fresh.execute(f"INSERT OR REPLACE INTO {table} VALUES ({','.join('?' * len(row))})", row)
        fresh.execute("COMMIT")
    finally:
        database.text_factory = str


def _readable(database: sqlite3.Connection, table: str, definition: str) -> Iterator[Row]:
    if "WITHOUT ROWID" not in definition:
        return readable_by_id(database, table, "*")
    keys = database.execute("SELECT name FROM pragma_table_info(?) WHERE pk ORDER BY pk", (table,))
    return readable_from_the_ends(database, table, [key for (key,) in keys])


def _list_again(fresh: sqlite3.Connection) -> tuple[int, int]:
    """Every log counts as opened just now. Returns how many had been listed, and how many are gone."""
    listed = {code for (code,) in fresh.execute("SELECT code FROM tables UNION SELECT code FROM classes")}
    found = {code for (code,) in fresh.execute("SELECT DISTINCT code FROM log")}
    fresh.executescript("BEGIN; DELETE FROM tables; DELETE FROM classes")
    for code in found:
        logs.enlist(fresh, code)
    history_storage.list_again(fresh)
    fresh.execute("COMMIT")
    return len(listed), len(listed - found)

"""Rebuilding a damaged database from what can be read, since no row on a bad page can even be deleted."""

import logging
import sqlite3
from collections.abc import Iterable, Sequence
from contextlib import closing, suppress
from pathlib import Path

from happytable.server import history_storage, logs, schema
from happytable.server.salvage import Row, readable_rows, rows_on_any_page
from happytable.table.codes import is_class_code

logger = logging.getLogger("happytable")
_LOOKS_RIGHT = {
    "log": "typeof(code) = 'text' AND typeof(n) = 'integer' AND substr(entries, 1, 1) = '['",
    "games": "typeof(id) = 'text' AND typeof(ended) = 'integer' AND substr(record, 1, 1) = '{'",
    "game_players": "game IN (SELECT id FROM games)",
    "history_items": "typeof(device) = 'text' AND key GLOB '[pr]*.*'",
}
"""For the tables that grow to many pages."""


def repair(database: sqlite3.Connection, path: Path, migrations: Sequence[str]) -> None:
    """It changes the file in one transaction, and only if it is damaged."""
    with suppress(sqlite3.DatabaseError):
        if database.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",):
            return
    with closing(sqlite3.connect("", isolation_level=None)) as fresh:
        schema.migrate(fresh, migrations[: schema.check(database, migrations)])
        cut_short = _copy(database, fresh)
        schema.migrate(fresh, migrations)
        fresh.execute("BEGIN")
        for code in filter(is_class_code, cut_short):
            logs.mark_lost_rows(fresh, code)
        lost = logs.list_again(fresh)
        history_storage.list_again(fresh)
        fresh.execute("COMMIT")
        fresh.backup(database)
    logger.error("%s was damaged, and has been rebuilt from all that could be read", path)
    if lost:
        logger.error("nothing could be read of these tables and classes: %s", ", ".join(lost))


def _copy(database: sqlite3.Connection, fresh: sqlite3.Connection) -> set[str]:
    """Returns the codes of the logs that may have lost their last rows."""
    tables = fresh.execute("SELECT name, sql FROM sqlite_master WHERE type = 'table'").fetchall()
    cut_short: set[str] = set()
    database.text_factory = lambda text: text.decode(errors="replace")
    try:
        fresh.execute("BEGIN")
        for table, definition in tables:
            whole, last = True, None
            for row in readable_rows(database, table, definition):
                if row:
                    _insert(fresh, table, [last := row], "REPLACE")
                    continue
                whole = False
                if table == "log" and last:
                    cut_short.add(str(last[-3]))
            if not whole and table in _LOOKS_RIGHT:
                before = fresh.total_changes
                _insert(fresh, table, rows_on_any_page(database, table, _LOOKS_RIGHT[table]), "IGNORE")
                if table == "log" and fresh.total_changes > before:
                    # The bad page only led to rows.
                    cut_short.clear()
        fresh.execute("COMMIT")
    finally:
        database.text_factory = str
    return cut_short


def _insert(fresh: sqlite3.Connection, table: str, rows: Iterable[Row], on_conflict: str) -> None:
    for row in rows:
        with suppress(sqlite3.IntegrityError):
            fresh.execute(f"INSERT OR {on_conflict} INTO {table} VALUES ({','.join('?' * len(row))})", row)

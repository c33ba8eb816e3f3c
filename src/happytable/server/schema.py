"""The database's schema, as the steps that build it. `PRAGMA user_version` counts the steps taken.

A released step is never edited: add another, and a database of that release to tests/releases/.
"""

import sqlite3
from collections.abc import Sequence

APPLICATION_ID = int.from_bytes(b"HTbl")

MIGRATIONS: tuple[str, ...] = (
    """
    CREATE TABLE tables (code TEXT PRIMARY KEY, touched INTEGER NOT NULL) WITHOUT ROWID;
    CREATE TABLE log (
        code TEXT NOT NULL, n INTEGER NOT NULL, entries TEXT NOT NULL, PRIMARY KEY (code, n)
    ) WITHOUT ROWID;
    CREATE TABLE games (
        id TEXT PRIMARY KEY, ended INTEGER NOT NULL, summary TEXT NOT NULL, record TEXT NOT NULL
    );
    CREATE TABLE game_players (
        device TEXT NOT NULL,
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
        PRIMARY KEY (device, game)
    ) WITHOUT ROWID;
    CREATE INDEX game_players_by_game ON game_players (game);
    """,
    # `ended` is copied so that one index gives a page of a device's games, however many it has.
    """
    ALTER TABLE game_players ADD COLUMN seat INTEGER;
    ALTER TABLE game_players ADD COLUMN ended INTEGER NOT NULL DEFAULT 0;
    UPDATE game_players SET ended = coalesce((SELECT ended FROM games WHERE id = game), 0);
    CREATE INDEX game_players_by_time ON game_players (device, ended);
    CREATE INDEX tables_by_time ON tables (touched);
    """,
    # A class's rows are in `log` too. Its code is longer than any table's.
    """
    CREATE TABLE classes (code TEXT PRIMARY KEY, touched INTEGER NOT NULL) WITHOUT ROWID;
    CREATE INDEX classes_by_time ON classes (touched);
    """,
    # A rowid table finds a row without reading its neighbours, however long or damaged they are.
    """
    ALTER TABLE log RENAME TO old_log;
    CREATE TABLE log (id INTEGER PRIMARY KEY, code TEXT NOT NULL, n INTEGER NOT NULL, entries TEXT NOT NULL);
    """
    # An index of the devices that each table's lobby names. A class's code is longer than any table's.
    """
    CREATE TABLE table_devices (device TEXT, code TEXT, PRIMARY KEY (device, code)) WITHOUT ROWID;
    CREATE INDEX table_devices_by_code ON table_devices (code);
    CREATE TRIGGER list_devices AFTER INSERT ON log
    WHEN length(NEW.code) < 6 AND instr(NEW.entries, '"arranged"') AND json_valid(NEW.entries) BEGIN
        INSERT OR IGNORE INTO table_devices SELECT value, NEW.code FROM json_tree(NEW.entries)
        WHERE key IN ('host', 'device') AND type = 'text';
    END;
    CREATE TRIGGER unlist_devices AFTER DELETE ON log WHEN OLD.n = 0 BEGIN
        DELETE FROM table_devices WHERE code = OLD.code;
    END;
    INSERT INTO log SELECT first_id(code) + n, code, n, entries FROM old_log;
    DROP TABLE old_log;
    """
    # A game names its table, which must stop showing it once it is deleted.
    """
    ALTER TABLE games ADD COLUMN code TEXT;
    CREATE TEMP TABLE shown (game TEXT PRIMARY KEY, code TEXT);
    INSERT OR IGNORE INTO shown SELECT json_extract(value, '$.game_id'), code
        FROM log, json_each(CASE WHEN json_valid(entries) THEN entries END)
        WHERE n = 0 AND type = 'object';
    UPDATE games SET code = (SELECT code FROM shown WHERE game = games.id);
    DROP TABLE shown;
    """
    # From here on, `touched` is in the count of time that calendar.py keeps. It had been by the clock,
    # which may have been wrong, so nothing is due at once. scrubbing.py explains `deleted`.
    """
    CREATE TABLE upkeep (
        id INTEGER PRIMARY KEY CHECK (id = 1),
        counted INTEGER NOT NULL, seen INTEGER NOT NULL, owed INTEGER NOT NULL, deleted INTEGER NOT NULL
    );
    WITH clock (now) AS (SELECT CAST(strftime('%s') AS INTEGER)), last (used) AS (
        SELECT min(now, coalesce(max(touched), now))
        FROM clock LEFT JOIN (SELECT touched FROM tables UNION ALL SELECT touched FROM classes)
    )
    INSERT INTO upkeep SELECT 1, used, used, 0, 1 FROM last;
    UPDATE tables SET touched = (SELECT min(counted, max(touched, counted - 30 * 86400)) FROM upkeep);
    UPDATE classes SET touched = (SELECT min(counted, max(touched, counted - 200 * 86400)) FROM upkeep);
    ALTER TABLE classes ADD COLUMN tidy INTEGER NOT NULL DEFAULT 0;
    """
    # Each device's people and progress. The value of a deleted item is NULL.
    """
    CREATE TABLE histories (device TEXT PRIMARY KEY, revision TEXT NOT NULL, touched INTEGER NOT NULL);
    CREATE INDEX histories_by_time ON histories (touched);
    CREATE TABLE history_items (device TEXT NOT NULL, key TEXT NOT NULL, value TEXT, UNIQUE (device, key));
    """
    # See aliases.py.
    """
    CREATE TABLE aliases (alias TEXT PRIMARY KEY, device TEXT NOT NULL);
    """,
)
ROWS_PER_LOG = 2**20


def first_id(code: str) -> int:
    """That of a log's row 0. A log's rows lie side by side, so damage to one page reaches few logs."""
    if len(code) > 7 or not (code.isascii() and code.isalnum()):
        return 0
    return int(f"1{code}", 36) * ROWS_PER_LOG


class WrongDatabase(Exception):
    pass


def check(database: sqlite3.Connection, migrations: Sequence[str]) -> int:
    """The database's version, if it is ours and no newer than we are. It only reads."""
    (version,), (owner,) = (
        database.execute(f"PRAGMA {name}").fetchone() for name in ("user_version", "application_id")
    )
    if owner != APPLICATION_ID and database.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise WrongDatabase("it is not a Happy Table database")
    if version > len(migrations):
        raise WrongDatabase(
            f"a newer Happy Table wrote it (schema {version}, not {len(migrations)}): upgrade to open it"
        )
    return int(version)


def migrate(database: sqlite3.Connection, migrations: Sequence[str]) -> None:
    """Each step is one transaction, so a crash leaves a version that some release knows."""
    database.create_function("first_id", 1, first_id)
    for done in range(check(database, migrations), len(migrations)):
        marks = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {done + 1};"
        try:
            database.executescript(f"BEGIN; {migrations[done]}; {marks} COMMIT;")
        except sqlite3.Error:
            database.rollback()
            raise

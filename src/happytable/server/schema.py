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
    # The value of a deleted item is NULL.
    """
    CREATE TABLE history (device TEXT NOT NULL, key TEXT NOT NULL, value TEXT, UNIQUE (device, key));
    """,
)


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
    for done in range(check(database, migrations), len(migrations)):
        marks = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {done + 1};"
        try:
            database.executescript(f"BEGIN; {migrations[done]}; {marks} COMMIT;")
        except sqlite3.Error:
            database.rollback()
            raise

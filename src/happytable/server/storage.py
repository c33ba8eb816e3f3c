"""The logs of tables and classes, and finished games, in SQLite."""

import errno
import os
import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path, PurePath
from urllib.parse import quote

import msgspec
from filelock import FileLock, Timeout

from happytable.requests.devices import FinishedGame
from happytable.server import schema
from happytable.server.errors import CannotStart, Cause
from happytable.table.codes import is_class_code
from happytable.table.log import ERASED, Commit, Finished

FILE_NAME = "happytable.sqlite3"
GAMES_COPIED_AT_ONCE = 200
# A table in play keeps one page of 4 KB busy, so the cache has room for a thousand.
# With no temporary files, SQLite opens nothing more once it has started.
# What is deleted is overwritten, since a class holds children's names.
_SETTINGS = (
    "journal_mode = WAL",
    "synchronous = NORMAL",
    "foreign_keys = ON",
    "cache_size = -5000",
    "temp_store = MEMORY",
    "secure_delete = ON",
)

_LATEST = 2**63 - 1

_encode = msgspec.json.Encoder().encode


class CannotOpen(CannotStart):
    """The data folder, or the database in it."""


def _cause_of(error: Exception) -> Cause:
    if isinstance(error, schema.WrongDatabase):
        return "wrong_database"
    match getattr(error, "sqlite_errorcode", 0) & 0xFF:
        case sqlite3.SQLITE_BUSY:
            return "in_use"
        case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_FULL | sqlite3.SQLITE_IOERR:
            return "unwritable"
    return "damaged"


def read_only_uri(path: PurePath) -> str:
    """SQLite takes no host in a URI, so the server of a Windows network drive goes into the path."""
    return f"file:///{quote(os.fsencode(path.as_posix().removeprefix('/')), safe='/:')}?mode=ro"


def _index_of(code: str) -> str:
    return "classes" if is_class_code(code) else "tables"


class Database:
    """Methods raise sqlite3.Error when the disk fails them, and have then changed nothing."""

    def __init__(self, folder: Path, migrations: Sequence[str] = schema.MIGRATIONS) -> None:
        path = folder / FILE_NAME
        with ExitStack() as opened:
            try:
                folder.mkdir(parents=True, exist_ok=True, mode=0o700)
                opened.enter_context(FileLock(folder / "server.lock", timeout=0, thread_local=False))
                if path.exists():
                    # SQLite would open it for reading, and then refuse every move.
                    if not os.access(path, os.W_OK):
                        raise PermissionError(errno.EACCES, f"{FILE_NAME} is read-only")
                    # Even closing a writable connection can rewrite the file, by a checkpoint.
                    with closing(sqlite3.connect(read_only_uri(path.resolve()), uri=True)) as reader:
                        schema.check(reader, migrations)
                # The wait is short because it holds up every table; only an outside program causes one.
                self.connection = sqlite3.connect(
                    path, timeout=0.25, isolation_level=None, check_same_thread=False
                )
                opened.callback(self.connection.close)
                for setting in _SETTINGS:
                    self.connection.execute(f"PRAGMA {setting}")
                schema.migrate(self.connection, migrations)
            except Timeout:
                why = f"another server is using {folder}: stop it, or choose --data"
                raise CannotOpen("in_use", why) from None
            except OSError as error:
                why = f"cannot keep games in {folder}: {error.strerror or error}"
                raise CannotOpen("unwritable", why) from None
            except (sqlite3.Error, schema.WrongDatabase) as error:
                raise CannotOpen(_cause_of(error), f"cannot open {path}: {error}") from None
            self.close = opened.pop_all().close

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        self.connection.execute("BEGIN IMMEDIATE")
        with self.connection:
            yield

    # Tables.

    def count_tables(self) -> int:
        return int(self.connection.execute("SELECT count(*) FROM tables").fetchone()[0])

    def has_table(self, code: str) -> bool:
        return self.connection.execute("SELECT 1 FROM tables WHERE code = ?", (code,)).fetchone() is not None

    def load(self, code: str) -> list[str]:
        """The rows of a table's log, if there is such a table. ValueError if one is missing."""
        rows = self.connection.execute(
            "SELECT n, entries FROM log WHERE code = ? ORDER BY n", (code,)
        ).fetchall()
        if [n for n, _ in rows] != list(range(len(rows))):
            raise ValueError("the log has a gap")
        return [row for _, row in rows]

    def commit(self, commits: Sequence[tuple[str, Commit]]) -> None:
        """Store them all together or not at all. Each comes with its table's code."""
        with self._transaction():
            for code, commit in commits:
                if commit is ERASED:
                    self._erase(code)
                    continue
                if commit.number == 0:
                    self.touch(code)
                    self.connection.execute("DELETE FROM log WHERE code = ?", (code,))
                self.connection.execute(
                    "INSERT INTO log VALUES (?, ?, ?)", (code, commit.number, commit.row.decode())
                )
                if commit.finished:
                    self._keep(commit.finished)
        if any(commit is ERASED for _, commit in commits):
            # The write-ahead log still has the old pages. It is emptied later if a backup is reading it.
            with suppress(sqlite3.Error):
                self.connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def touch(self, code: str) -> None:
        row = code, int(time.time())
        self.connection.execute(f"INSERT OR REPLACE INTO {_index_of(code)} VALUES (?, ?)", row)

    def unopened_for(self, days: int) -> str | None:
        """The code of a table that nobody has opened for so long."""
        return self._unopened("tables", days)

    def _unopened(self, index: str, days: int) -> str | None:
        before = (int(time.time()) - days * 86400,)
        row = self.connection.execute(
            f"SELECT code FROM {index} WHERE touched < ? LIMIT 1", before
        ).fetchone()
        return str(row[0]) if row else None

    def delete_table(self, code: str) -> None:
        with self._transaction():
            self._erase(code)

    def _erase(self, code: str) -> None:
        self.connection.execute("DELETE FROM log WHERE code = ?", (code,))
        self.connection.execute(f"DELETE FROM {_index_of(code)} WHERE code = ?", (code,))

    # Classes, whose logs are loaded and committed like tables'.

    def count_classes(self) -> int:
        return int(self.connection.execute("SELECT count(*) FROM classes").fetchone()[0])

    def has_class(self, code: str) -> bool:
        return self.connection.execute("SELECT 1 FROM classes WHERE code = ?", (code,)).fetchone() is not None

    def class_unopened_for(self, days: int) -> str | None:
        return self._unopened("classes", days)

    # Finished games.

    def _keep(self, game: Finished) -> None:
        summary = {key: game.record[key] for key in ("game", "players", "result")}
        ended = int(time.time())
        row = game.game_id, ended, _encode(summary).decode(), _encode(game.record).decode()
        self.connection.execute("INSERT INTO games VALUES (?, ?, ?, ?)", row)
        players = [(device, game.game_id, seat, ended) for device, seat in game.devices.items()]
        self.connection.executemany("INSERT INTO game_players VALUES (?, ?, ?, ?)", players)

    def record(self, game_id: str) -> str | None:
        row = self.connection.execute("SELECT record FROM games WHERE id = ?", (game_id,)).fetchone()
        return str(row[0]) if row else None

    def games_of(self, device: str, limit: int, after: str | None = None) -> list[FinishedGame] | None:
        """Newest first, from the one that follows the game `after`. None if there is no such game."""
        start = _LATEST, _LATEST
        if after is not None:
            start = self.connection.execute(
                "SELECT ended, rowid FROM games WHERE id = ?", (after,)
            ).fetchone()
            if start is None:
                return None
        rows = self.connection.execute(
            "SELECT id, games.ended, seat, summary FROM game_players AS mine JOIN games ON game = id"
            " WHERE device = :device AND mine.ended <= :ended AND (mine.ended < :ended OR games.rowid < :row)"
            " AND json_valid(summary) ORDER BY mine.ended DESC, games.rowid DESC LIMIT :limit",
            {"device": device, "ended": start[0], "row": start[1], "limit": limit},
        )
        return [
            FinishedGame(id_, ended, seat, **msgspec.json.decode(summary))
            for id_, ended, seat, summary in rows
        ]

    def copy_games(self, source: str, device: str) -> Iterator[None]:
        """Add one device's games to another's list. It yields after storing each batch."""
        last = ""
        while rows := self.connection.execute(
            "SELECT ?, game, seat, ended FROM game_players WHERE device = ? AND game > ?"
            " ORDER BY game LIMIT ?",
            (device, source, last, GAMES_COPIED_AT_ONCE),
        ).fetchall():
            with self._transaction():
                self.connection.executemany("INSERT OR IGNORE INTO game_players VALUES (?, ?, ?, ?)", rows)
            last = rows[-1][1]
            yield

    def forget(self, device: str, game_id: str) -> None:
        """Take a game off one device's list. When it is on nobody's, it is deleted."""
        with self._transaction():
            gone = self.connection.execute(
                "DELETE FROM game_players WHERE device = ? AND game = ?", (device, game_id)
            )
            if gone.rowcount:
                self.connection.execute(
                    "DELETE FROM games WHERE id = ?"
                    " AND NOT EXISTS (SELECT 1 FROM game_players WHERE game = ?)",
                    (game_id, game_id),
                )

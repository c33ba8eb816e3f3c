"""The database in the data folder. The event loop reads it, and a thread writes it."""

import asyncio
import errno
import os
import sqlite3
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import ExitStack, closing, suppress
from pathlib import Path, PurePath
from typing import Concatenate, ParamSpec, TypeVar
from urllib.parse import quote

from filelock import FileLock, Timeout

from happytable.server import schema
from happytable.server.errors import CannotStart, Cause
from happytable.server.reserve import using_the_reserve
from happytable.server.salvage import is_damage
from happytable.server.writer import Transact, Writer

FILE_NAME = "happytable.sqlite3"

Arguments = ParamSpec("Arguments")
T = TypeVar("T")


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


def _keep_private(path: Path) -> None:
    """The folder may be one that others can read. SQLite gives its new files the database's mode."""
    if not path.exists():
        path.touch(mode=0o600)
    for suffix in ("", "-wal", "-shm"):
        # Some disks have no modes.
        with suppress(OSError):
            Path(f"{path}{suffix}").chmod(0o600)


class Database:
    """Its functions take a connection. One that raises sqlite3.Error has changed nothing."""

    def __init__(self, folder: Path, migrations: Sequence[str] = schema.MIGRATIONS) -> None:
        path = folder / FILE_NAME
        with ExitStack() as opened, ExitStack() as starting:
            try:
                folder.mkdir(parents=True, exist_ok=True, mode=0o700)
                opened.enter_context(FileLock(folder / "server.lock", timeout=0, thread_local=False))
                starting.enter_context(using_the_reserve(folder))
                if path.exists():
                    # SQLite would open it for reading, and then refuse every move.
                    if not os.access(path, os.W_OK):
                        raise PermissionError(errno.EACCES, f"{FILE_NAME} is read-only")
                    # Even closing a writable connection can rewrite the file, by a checkpoint.
                    with closing(sqlite3.connect(read_only_uri(path.resolve()), uri=True)) as reader:
                        schema.check(reader, migrations)
                _keep_private(path)
                self._writer = opened.enter_context(closing(Writer(path, migrations)))
                self._reader = sqlite3.connect(
                    read_only_uri(path.resolve()), uri=True, timeout=0.25, check_same_thread=False
                )
                opened.callback(self._reader.close)
                # With no temporary files, and after a first read, it has nothing more to open.
                self._reader.executescript("PRAGMA temp_store = MEMORY; SELECT * FROM upkeep")
            except Timeout:
                why = f"another server is using {folder}: stop it, or choose --data"
                raise CannotOpen("in_use", why) from None
            except OSError as error:
                why = f"cannot keep games in {folder}: {error.strerror or error}"
                raise CannotOpen("unwritable", why) from None
            except (sqlite3.Error, schema.WrongDatabase) as error:
                raise CannotOpen(_cause_of(error), f"cannot open {path}: {error}") from None
            self.close = opened.pop_all().close

    def read(
        self,
        function: Callable[Concatenate[sqlite3.Connection, Arguments], T],
        *arguments: Arguments.args,
        **keywords: Arguments.kwargs,
    ) -> T:
        """It sees all that has been committed, and waits for the writer only to have damage repaired."""
        try:
            return function(self._reader, *arguments, **keywords)
        except sqlite3.Error as error:
            if not is_damage(error):
                raise
        self._writer.repair().result()
        return function(self._reader, *arguments, **keywords)

    def begin_writing(self, function: Callable[[sqlite3.Connection], T], deletes: bool = False) -> Future[T]:
        return self._writer.write(function, deletes)

    async def write(self, function: Callable[[sqlite3.Connection], T], deletes: bool = False) -> T:
        """One transaction, which is on the disk when this returns. What it `deletes` is then in no file."""
        return await asyncio.wrap_future(self.begin_writing(function, deletes))

    def in_the_writers_thread(self, job: Callable[[Transact], None]) -> None:
        self._writer.run(job)

    def compact(self) -> None:
        """Call it when nobody is playing, since it may hold up writing for seconds."""
        self._writer.compact()

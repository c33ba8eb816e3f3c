"""The logs of tables and classes in the database, and the lists of when each was last opened."""

from collections.abc import Collection, Sequence
from sqlite3 import Connection
from typing import Literal

import msgspec

from happytable.server import games
from happytable.server.schema import ROWS_PER_LOG, first_id
from happytable.table.codes import is_class_code
from happytable.table.log import ERASED, Commit

Index = Literal["tables", "classes"]

_encode = msgspec.json.Encoder().encode


def _index_of(code: str) -> Index:
    return "classes" if is_class_code(code) else "tables"


def _ids_of(code: str) -> tuple[int, int]:
    return first_id(code), first_id(code) + ROWS_PER_LOG - 1


def load(connection: Connection, code: str) -> list[bytes]:
    """The rows of a log, if there is one. A row that has been lost is empty."""
    query = f"SELECT id % {ROWS_PER_LOG}, CAST(entries AS BLOB) FROM log WHERE id BETWEEN ? AND ?"
    rows = dict(connection.execute(query, _ids_of(code)))
    return [rows.get(n) or b"" for n in range(max(rows, default=-1) + 1)]


def store(connection: Connection, commits: Sequence[tuple[str, Commit]]) -> None:
    """Each comes with its log's code.

    One statement takes all the rows, since after each the thread must wait for Python's lock again.
    """
    # By log.
    rows: dict[str, list[tuple[int, str, int, str]]] = {}
    for code, commit in commits:
        if commit.number == 0:
            rows[code] = []
            _restart(connection, code, commit is ERASED)
        first = first_id(code)
        numbered = enumerate(commit.rows, commit.number)
        rows.setdefault(code, []).extend((first + n, code, n, row.decode()) for n, row in numbered)
        if commit.finished:
            games.keep(connection, code, commit.finished)
    columns = ", ".join(f"json_extract(value, '$[{n}]')" for n in range(4))
    # A row that is replaced is one that could not be read.
    connection.execute(
        f"INSERT OR REPLACE INTO log SELECT {columns} FROM json_each(?)",
        (_encode([row for log in rows.values() for row in log]).decode(),),
    )


def _restart(connection: Connection, code: str, for_good: bool) -> None:
    deleted = connection.execute("DELETE FROM log WHERE id BETWEEN ? AND ?", _ids_of(code)).rowcount
    if for_good:
        connection.execute(f"DELETE FROM {_index_of(code)} WHERE code = ?", (code,))
    elif not deleted:
        _enlist(connection, code)


def try_for_room(connection: Connection, size: int) -> None:
    """Raises sqlite3.Error if so many bytes cannot be stored. It leaves nothing."""
    connection.execute("INSERT INTO log VALUES (-1, '', 0, randomblob(?))", (size,))
    connection.execute("DELETE FROM log WHERE id = -1")


def _enlist(connection: Connection, code: str) -> None:
    query = f"INSERT OR REPLACE INTO {_index_of(code)} (code, touched) SELECT ?, counted FROM upkeep"
    connection.execute(query, (code,))


def list_again(connection: Connection) -> list[str]:
    """After a repair, every log counts as opened just now. Returns the codes of those that have no rows."""
    listed = {
        code for (code,) in connection.execute("SELECT code FROM tables UNION SELECT code FROM classes")
    }
    found = {code for (code,) in connection.execute("SELECT DISTINCT code FROM log")}
    for code in listed | found:
        _enlist(connection, code)
    return sorted(listed - found)


def mark_lost_rows(connection: Connection, code: str) -> None:
    """With an empty one at the end, since the loss of the last rows leaves no gap."""
    last = "FROM log WHERE id BETWEEN ? AND ? ORDER BY id DESC LIMIT 1"
    connection.execute(f"INSERT INTO log SELECT id + 1, code, n + 1, '' {last}", _ids_of(code))


def touch(connection: Connection, codes: Collection[str]) -> None:
    """Note that they have been opened, if they are still there."""
    for index in {_index_of(code) for code in codes}:
        connection.execute(
            f"INSERT OR REPLACE INTO {index} (code, touched) SELECT code, counted"
            f" FROM json_each(?) JOIN {index} ON code = value, upkeep",
            (_encode(list(codes)).decode(),),
        )


def count(connection: Connection, index: Index) -> int:
    return int(connection.execute(f"SELECT count(*) FROM {index}").fetchone()[0])


def is_listed(connection: Connection, code: str) -> bool:
    return bool(connection.execute(f"SELECT 1 FROM {_index_of(code)} WHERE code = ?", (code,)).fetchone())


def unopened_for(connection: Connection, index: Index, seconds: float, most: int) -> list[str]:
    query = f"SELECT code FROM {index} WHERE touched < (SELECT counted FROM upkeep) - ? LIMIT ?"
    return [code for (code,) in connection.execute(query, (seconds, most))]


def untidy_classes(connection: Connection, seconds: float, most: int) -> list[str]:
    """Those that nobody has opened for so long, and that have not been tidied since."""
    query = "SELECT code FROM classes WHERE NOT tidy AND touched < (SELECT counted FROM upkeep) - ? LIMIT ?"
    return [code for (code,) in connection.execute(query, (seconds, most))]


def note_tidy(connection: Connection, code: str, seconds: float) -> None:
    """Unless it has been opened meanwhile."""
    query = "UPDATE classes SET tidy = 1 WHERE code = ? AND touched < (SELECT counted FROM upkeep) - ?"
    connection.execute(query, (code, seconds))

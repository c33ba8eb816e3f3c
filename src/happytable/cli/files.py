"""Reading the record file that a command is given."""

import sys
from pathlib import Path
from typing import Any, NamedTuple

from happytable.cli.errors import UserError
from happytable.core.errors import BadRecord
from happytable.core.playthrough import Playthrough
from happytable.core.records import read_record, record_fields
from happytable.registry import GAMES

STANDARD_INPUT = "-"
MAX_MEGABYTES = 4
"""A long game, indented and in UTF-16, is about 0.5 MB. Parsed JSON can take 50 times its size in memory."""


class RecordFile(NamedTuple):
    play: Playthrough
    fields: dict[str, Any]
    """The top level as it was written, extra keys included."""


def read_record_file(path: str | Path) -> RecordFile:
    """Replay the record at `path`, or on standard input for "-". Raises UserError, naming the file."""
    piped = str(path) == STANDARD_INPUT
    name = "standard input" if piped else path
    limit = MAX_MEGABYTES * 2**20
    try:
        content = _read_input(limit + 1) if piped else _read_file(Path(path), limit + 1)
    except OSError as error:
        raise UserError(f"cannot read {name}: {error.strerror or error}") from None
    if len(content) > limit:
        raise UserError(f"{name}: not a record: it is larger than {MAX_MEGABYTES} MB")
    try:
        fields = record_fields(content)
        return RecordFile(read_record(fields, GAMES), fields)
    except BadRecord as error:
        raise UserError(f"{name}: {error}") from None


def _read_input(size: int) -> bytes:
    if sys.stdin is None:
        raise OSError("it is closed")
    return sys.stdin.buffer.read(size)


def _read_file(path: Path, size: int) -> bytes:
    # Windows would report a folder as "permission denied".
    if path.is_dir():
        raise OSError("it is a folder")
    with path.open("rb") as file:
        return file.read(size)

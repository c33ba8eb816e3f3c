"""Reading the file that holds everything a browser has stored. page/editions/offline/backups.ts writes it.

Like the database, a file from any release opens in every later one: add fields, but change none.
"""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Annotated, Any, Literal, get_args

import msgspec

from happytable.core.records import read_record
from happytable.core.types import to_json
from happytable.pocket.stored import stored_game, stored_table
from happytable.requests.request import rules_of
from happytable.table.lobby.names import read_name
from happytable.table.plugin import Plugin
from happytable.table.protocol.choices import Face
from happytable.table.protocol.refusals import AnyRefusal
from happytable.table.state import TableState

FORMAT = "happytable-backup/1"
Code = Literal["bad_backup", "newer_backup"]
_Time = Annotated[float, msgspec.Meta(ge=0, le=2**40)]


class BackupRefusal(AnyRefusal[Code]):
    pass


class _Backup(msgspec.Struct):
    tables: list[Any]
    games: list[Any]
    preferences: dict[str, Any] = {}


class _Table(msgspec.Struct):
    code: Annotated[str, msgspec.Meta(pattern=r"\A[A-Z0-9]{1,16}\Z")]
    played: _Time
    rows: list[str]


class _Game(msgspec.Struct):
    id: Annotated[str, msgspec.Meta(pattern=r"\A[A-Za-z0-9_-]{1,64}\Z")]
    ended: _Time
    seat: int | None
    record: dict[str, Any]


def read_backup(file: bytes, plugins: Mapping[str, Plugin]) -> dict[str, Any]:
    """Its tables and games, ready to store. Any that cannot be played back are counted as `damaged`."""
    backup = _parse(file)
    tables = _sound(backup.tables, lambda each: _read_table(each, plugins))
    games = _sound(backup.games, lambda each: _read_game(each, plugins))
    damaged = len(backup.tables) + len(backup.games) - len(tables) - len(games)
    preferences = {name: value for name, value in backup.preferences.items() if _is_usable(name, value)}
    return {"tables": tables, "games": games, "preferences": preferences, "damaged": damaged}


def _parse(file: bytes) -> _Backup:
    try:
        # The standard reader, unlike msgspec's, takes a byte-order mark and UTF-16.
        fields = msgspec.convert(json.loads(file), dict[str, Any])
        if (named := fields.get("format")) == FORMAT:
            backup = msgspec.convert(fields, _Backup)
            # Half of a surrogate pair can be read, but not passed on.
            msgspec.json.encode(backup.preferences)
            return backup
    except (ValueError, RecursionError, MemoryError, msgspec.ValidationError):
        raise BackupRefusal("bad_backup") from None
    raise BackupRefusal("newer_backup" if str(named).startswith(FORMAT[:-1]) else "bad_backup")


def _is_usable(preference: str, value: Any) -> bool:
    """The page checks a preference's type, but sends these two to a table as they are."""
    if preference == "name" and value != "":
        return bool(_sound([value], read_name))
    return preference != "face" or (value in get_args(Face) and value != "bot")


def _sound(items: list[Any], read: Callable[[Any], object]) -> list[object]:
    sound = []
    for item in items:
        # A damaged log may raise an exception of any kind.
        with suppress(Exception):
            sound.append(read(item))
    return sound


def _read_table(fields: Any, plugins: Mapping[str, Plugin]) -> dict[str, Any]:
    table = msgspec.convert(fields, _Table)
    state = TableState.from_rows(table.code, table.rows, plugins)
    return {**to_json(stored_table(state, table.rows)), "played": table.played}


def _read_game(fields: Any, plugins: Mapping[str, Plugin]) -> dict[str, Any]:
    game = msgspec.convert(fields, _Game)
    played = read_record(game.record, rules_of(plugins))
    if played.state.result is None:
        raise ValueError("the game is not finished")
    record = game.record | {"game": played.game.name, "result": played.state.result}
    return {**to_json(stored_game(game.id, game.seat, record)), "ended": game.ended}

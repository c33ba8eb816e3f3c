"""The record format: a set-up and its moves, which together are the whole game."""

import json
import re
from collections.abc import Iterable, Mapping
from os import PathLike
from typing import Any

import msgspec

from happytable.core.errors import BadRecord, IllegalMove
from happytable.core.game import PLAYER_COUNTS, Game
from happytable.core.playthrough import Playthrough
from happytable.core.types import Move, Result, to_json
from happytable.core.words import quote, read_object, read_word

FORMAT = "happytable/1"
_CUT_SHORT = "the record is cut short; save or copy the whole of it again"
_OTHER_FILES = {
    "happytable-backup": 'a backup; open it on the offline site, under "My games"',
    "happytable-progress": 'exported progress; open it on the page, under "My games"',
}
_HALF_A_VALUE = re.compile(r"[\w\\.+-]*\s*", re.ASCII)


class Record(msgspec.Struct, frozen=True, omit_defaults=True):
    """A game, finished or not. `result` is there for people; readers work it out again."""

    format: str
    game: str
    players: list[str]
    options: dict[str, Any]
    setup: Any
    moves: list[Move]
    result: Result | None = None
    automatic: list[int] = []
    """The numbers of the moves that a table made for a person."""
    races: list[Any] = []
    """The reaction times that a table measured or the lab drew, in their JSON form."""


def write_record(play: Playthrough, races: Iterable[dict[str, Any]] = ()) -> Record:
    return Record(
        FORMAT,
        play.game.name,
        play.names.copy(),
        to_json(play.options),
        play.setup,
        play.moves.copy(),
        play.state.result,
        races=list(races),
    )


def read_record(given: object, games: Mapping[str, Game]) -> Playthrough:
    """Replay a Record, its JSON form, or the text or bytes of a record file."""
    fields = record_fields(given)
    try:
        play = _set_up(fields, games)
    except ValueError as error:
        raise BadRecord(str(error)) from None
    for number, move in enumerate(fields["moves"], start=1):
        try:
            play.play(play.game.read_move(move))
        except IllegalMove as error:
            raise BadRecord(f"move {number}: {error}") from None
    return play


def record_fields(given: object) -> dict[str, Any]:
    """A record's top level, extra keys included, with nothing replayed yet."""
    if isinstance(given, Record):
        given = to_json(given)
    elif isinstance(given, str | bytes | bytearray):
        given = _parse(given)
    elif isinstance(given, PathLike):
        raise BadRecord(f"{quote(str(given))} is a file's name; pass the file's contents")
    try:
        return read_object(given, "a record")
    except ValueError as error:
        raise BadRecord(str(error)) from None


def read_automatic(fields: Mapping[str, Any]) -> list[int]:
    """Of a record that has been replayed. Whatever is not the number of one of its moves is ignored."""
    given = fields.get("automatic")
    listed = {each for each in given if type(each) is int} if isinstance(given, list | tuple) else set()
    return [number for number in range(1, len(fields["moves"]) + 1) if number in listed]


def read_table_notes(fields: Mapping[str, Any]) -> dict[str, Any]:
    """A copy of the fields that only a table writes. Like the coach, it ignores what makes no sense."""
    try:
        races = msgspec.convert(to_json(fields.get("races")), list[dict[str, Any]])
    except (TypeError, ValueError, RecursionError):
        races = []
    return {"automatic": read_automatic(fields), "races": races}


def read_names(given: object) -> list[str]:
    if not isinstance(given, list | tuple) or len(given) not in PLAYER_COUNTS:
        raise ValueError(f"players must be a list of 3 to 5 names, not {quote(given)}")
    for name in given:
        if not isinstance(name, str) or any("\ud800" <= letter <= "\udfff" for letter in name):
            raise ValueError(f"players: a name must be text, not {quote(name)}")
    return list(given)


def _set_up(fields: dict[str, Any], games: Mapping[str, Game]) -> Playthrough:
    if isinstance(named := fields.get("format"), str) and (other := _OTHER_FILES.get(named.split("/")[0])):
        raise ValueError(f"not a record: it is {other}")
    for name in ("format", "game", "players", "setup", "moves"):
        if name not in fields:
            raise ValueError(f"the record has no {quote(name)}")
    read_word(fields["format"], [FORMAT], "format")
    game = games[read_word(fields["game"], list(games), "game")]
    names = read_names(fields["players"])
    options = game.read_options(fields.get("options"))
    setup = read_object(fields["setup"], "setup")
    if not isinstance(fields["moves"], list | tuple):
        raise ValueError(f"moves must be a list, not {quote(fields['moves'])}")
    try:
        return Playthrough(game, names, options, game.read_setup(setup, len(names), options))
    except ValueError as error:
        raise ValueError(f"setup: {error}") from None


def _parse(text: str | bytes | bytearray) -> object:
    # The standard reader, unlike msgspec's, detects UTF-16 and can report a repeated key.
    if isinstance(text, str):
        text = text.removeprefix("\ufeff")
        if text.lower().endswith(".json"):
            raise BadRecord(f"{quote(text)} is a file's name; pass the file's contents")
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except BadRecord:
        raise
    except json.JSONDecodeError as error:
        raise BadRecord(_why_not_json(error)) from None
    except UnicodeDecodeError as error:
        raise BadRecord(_why_not_text(error)) from None
    except MemoryError:
        raise BadRecord("not a record: it is too large to read") from None
    except RecursionError:
        raise BadRecord("not a record: it is nested too deeply") from None
    except ValueError:
        raise BadRecord("not a record: it holds a number too long to read") from None


def _why_not_json(error: json.JSONDecodeError) -> str:
    text, where = error.doc.lstrip(), f"line {error.lineno}, column {error.colno}"
    if not text:
        return "not a record: it is empty"
    if not text.startswith("{"):
        return f"not a record: it begins with {_excerpt(text, 0)}, and a record begins with '{{'"
    if error.msg == "Extra data":
        return f"there is more after the end of the record, at {where}; a file holds one game"
    if error.msg.startswith("Unterminated string") or _HALF_A_VALUE.fullmatch(error.doc, error.pos):
        return _CUT_SHORT
    return (
        f"the record cannot be read at {where}, near {_excerpt(error.doc, error.pos)}; "
        "look there, or just before, for a missing or extra comma, quotation mark or bracket"
    )


def _why_not_text(error: UnicodeDecodeError) -> str:
    before = error.object[: error.start].decode(error.encoding, "replace")
    if error.end == len(error.object) and before.lstrip("\ufeff \t\r\n").startswith("{"):
        return _CUT_SHORT
    return "not a record: it is not text in UTF-8 or UTF-16; if it was edited, save it as UTF-8"


def _excerpt(text: str, start: int) -> str:
    return quote(text[start : start + 20].splitlines()[0])


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if key in fields:
            raise BadRecord(f"an object has the key {quote(key)} twice")
        fields[key] = value
    return fields

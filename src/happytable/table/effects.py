"""What a table asks of whoever runs it."""

from typing import Any, Literal

import msgspec

from happytable.core.types import Observation
from happytable.table.links import Link
from happytable.table.notices import Notice
from happytable.table.room import Entry


class Thinking(msgspec.Struct, frozen=True):
    """Work too slow for the loop. Hand the result, or None if there is none, to `Table.thought`."""

    id: int
    kind: Literal["move", "hint"]
    game: str
    observation: Observation
    seed: int


class Finished(msgspec.Struct, frozen=True):
    game_id: str
    record: dict[str, Any]
    devices: list[str]


class Effects(msgspec.Struct):
    """Nothing may be sent until `store` and `finished` are committed."""

    store: list[Entry] = []
    replaces_log: bool = False
    """Whether `store` is the whole log from now on."""
    finished: Finished | None = None
    send: dict[Link, list[Notice]] = {}
    close: list[Link] = []
    think: list[Thinking] = []

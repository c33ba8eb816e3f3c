"""What the page keeps in the browser's storage. The fields' names are the stored form, and never change."""

from typing import Any

import msgspec

from happytable.requests.glances import Glance, glance_at
from happytable.table.state import TableState

DEVICE = "pocket"
"""Every seat and table belongs to this one device, so they are the player's in any browser they move to."""


class StoredTable(msgspec.Struct):
    """The fields after `rows` repeat what the log says, so that Home need not wait for Python to read it."""

    code: str
    rows: list[str]
    game: str
    game_id: str | None
    playing: bool
    people: list[str]
    glance: Glance


class StoredGame(msgspec.Struct):
    id: str
    seat: int | None
    game: str
    players: list[str]
    result: Any
    record: str


def stored_table(state: TableState, rows: list[str]) -> StoredTable:
    people = [seat.name for seat in state.lobby.seats if seat.face != "bot"]
    playing, glance = state.stage == "playing", glance_at(state, DEVICE)
    return StoredTable(state.code, rows, state.rules.name, state.game_id, playing, people, glance)


def stored_game(game_id: str, seat: int | None, record: dict[str, Any]) -> StoredGame:
    text = msgspec.json.encode(record).decode()
    return StoredGame(game_id, seat, record["game"], record["players"], record["result"], text)

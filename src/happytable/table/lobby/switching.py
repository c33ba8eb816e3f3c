"""Taking a lobby from one game to another, and keeping what is each game's own until it comes back."""

from typing import Any, Literal

import msgspec
from msgspec.structs import replace

from happytable.core.types import to_json
from happytable.table.lobby.lobby import Lobby, Seat, Shelved

_OF_THE_TABLE = frozenset(Lobby.__struct_fields__) - {"game", "settings", "last_first"}
_OF_THE_PLAYER = frozenset(Seat.__struct_fields__) - {"skill"}


def for_a_child(old: Lobby, on: bool) -> Lobby:
    """Other games follow when they are next played. With the switch off, nobody is a child."""
    shelved = {game: replace(each, takes_preset=True) for game, each in old.shelved.items()}
    seats = old.seats if on else tuple(replace(seat, young=False) for seat in old.seats)
    preset: Literal["child"] | None = "child" if on else None
    return replace(old.set_to(preset), chosen_preset=preset, shelved=shelved, seats=seats)


def for_game(old: Lobby, game: str, kind: type[Lobby]) -> Lobby:
    """`old` is between games, so nobody is waiting."""
    if game == old.game:
        return old
    fields = to_json(old)
    seats = fields.get("seats", [])
    shelved = {**old.shelved, old.game: _shelve(fields, seats)}
    kept = shelved.pop(game, Shelved({}, {}, takes_preset=True))
    seats = [_among(seat, _OF_THE_PLAYER) | kept.seats.get(seat["id"], {}) for seat in seats]
    fields = _among(fields, _OF_THE_TABLE) | kept.lobby | {"game": game, "seats": seats, "shelved": shelved}
    new = msgspec.convert(fields, kind)
    return new.set_to(old.chosen_preset) if kept.takes_preset else new


def _shelve(lobby: dict[str, Any], seats: list[dict[str, Any]]) -> Shelved:
    handicaps = {seat["id"]: own for seat in seats if (own := _among(seat, seat.keys() - _OF_THE_PLAYER))}
    return Shelved(_among(lobby, lobby.keys() - _OF_THE_TABLE - {"type", "game"}), handicaps)


def _among(fields: dict[str, Any], names: frozenset[str] | set[str]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if name in names}

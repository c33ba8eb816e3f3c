"""Taking a lobby from one game to another, and keeping what is each game's own until it comes back."""

from typing import Any

import msgspec
from msgspec.structs import replace

from happytable.core.types import to_json
from happytable.table.lobby.lobby import Lobby, Seat, Shelved
from happytable.table.protocol.choices import Preset

_OF_THE_TABLE = frozenset(Lobby.__struct_fields__) - {"game", "settings", "last_first"}
_OF_THE_PLAYER = frozenset(Seat.__struct_fields__)


def with_preset(old: Lobby, name: Preset) -> Lobby:
    """Other games take the preset when they are next played. "box" clears only this game's house rules."""
    shelved = {game: replace(each, takes_preset=True) for game, each in old.shelved.items()}
    return replace(
        (old.with_options({}) if name == "box" else old).set_to(name), chosen_preset=name, shelved=shelved
    )


def for_game(old: Lobby, game: str, kind: type[Lobby]) -> Lobby:
    """`old` is between games, so nobody is waiting."""
    if game == old.game:
        return old
    fields = to_json(old)
    seats = fields.get("seats", [])
    shelved = {**old.shelved, old.game: _shelve(fields, seats)}
    # The host's choice of level holds for a game that has none of its own yet.
    first_visit = Shelved({"settings": {"level": old.settings.level} if old.settings.level else {}}, {}, True)
    kept = shelved.pop(game, first_visit)
    seats = [_among(seat, _OF_THE_PLAYER) | kept.seats.get(seat["id"], {}) for seat in seats]
    fields = _among(fields, _OF_THE_TABLE) | kept.lobby | {"game": game, "seats": seats, "shelved": shelved}
    new = msgspec.convert(fields, kind)
    return new.set_to(old.chosen_preset) if kept.takes_preset and old.chosen_preset else new


def _shelve(lobby: dict[str, Any], seats: list[dict[str, Any]]) -> Shelved:
    handicaps = {seat["id"]: own for seat in seats if (own := _among(seat, seat.keys() - _OF_THE_PLAYER))}
    return Shelved(_among(lobby, lobby.keys() - _OF_THE_TABLE - {"type", "game"}), handicaps)


def _among(fields: dict[str, Any], names: frozenset[str] | set[str]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if name in names}

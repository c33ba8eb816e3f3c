"""A table at which one move of a recorded game is tried again, with bots in the other seats."""

from random import Random
from typing import Annotated, Any

import msgspec
from msgspec.structs import replace

from happytable.core.errors import BadRecord
from happytable.core.playthrough import Playthrough
from happytable.core.records import read_record, write_record
from happytable.core.types import to_json
from happytable.table.dealing import new_game_id
from happytable.table.lobby import names
from happytable.table.lobby.colours import COLOURS
from happytable.table.lobby.lobby import Lobby, Seat
from happytable.table.lobby.seats import fitted
from happytable.table.lobby.switching import for_a_child
from happytable.table.log import Dealt, Entry, Moved
from happytable.table.options import changed
from happytable.table.plugin import Plugin
from happytable.table.protocol.choices import Colour, Face, Skill
from happytable.table.protocol.refusals import Refusal


class Retry(msgspec.Struct):
    record: dict[str, Any]
    number: Annotated[int, msgspec.Meta(ge=1)]
    """The move's number, from 1."""
    face: Face
    name: str | None = None
    seat: Annotated[int, msgspec.Meta(ge=0)] | None = None
    """The player's. None is the one that made the move."""
    young: bool = False
    skill: Skill = Skill()
    settings: dict[str, Any] = {}
    """They set the pace, the help and the rivals, and the record sets the rules."""
    automatic: frozenset[int] = frozenset()
    """The numbers of the moves that were made for this player, and are not to be held against them."""
    colours: tuple[Colour, ...] = COLOURS
    """By seat."""


def first_entries(plugin: Plugin, host: str, retry: Retry | None, rng: Random) -> list[Entry]:
    """The first entries of a new table's log. Raises a refusal."""
    lobby = plugin.new_lobby(host)
    if retry is None:
        return [lobby]
    try:
        played = read_record(retry.record, {plugin.rules.name: plugin.rules})
    except BadRecord as error:
        raise Refusal("bad_record", why=str(error)) from None
    if retry.number > len(played.moves) or retry.face == "bot" or (retry.seat or 0) >= len(played.names):
        raise Refusal("not_now")
    if len(set(retry.colours[: len(played.names)])) < len(played.names):
        raise Refusal("malformed", why="each seat needs a colour of its own")
    mine = played.moves[retry.number - 1].seat if retry.seat is None else retry.seat
    seats = _seats(lobby, played.names, mine, retry)
    lobby = replace(lobby, seats=seats, seats_made=len(seats), last_first=played.setup.first)
    lobby = for_a_child(lobby, retry.young)
    settings = changed(lobby.settings, retry.settings, lobby.settings.__struct_fields__)
    lobby = replace(lobby, settings=replace(settings, first=None), retried_after=retry.number - 1)
    lobby = fitted(lobby.with_options(to_json(played.options)))
    lobby.check()
    deal = Playthrough(plugin.rules, [seat.name for seat in seats], played.options, played.setup)
    return [
        lobby,
        Dealt(new_game_id(rng), 1, write_record(deal)),
        *(Moved(move, n in retry.automatic) for n, move in enumerate(played.moves[: retry.number - 1], 1)),
    ]


def _seats(lobby: Lobby, players: list[str], mine: int, retry: Retry) -> tuple[Seat, ...]:
    """Bots keep their names, unless one is the player's, and the other people's seats go to new bots."""
    try:
        own_name = names.read_name(retry.name or "")
    except Refusal:
        own_name = names.name_of(retry.face)
    rivals = [name for seat, name in enumerate(players) if seat != mine]
    usable = [name for name in names.BOT_NAMES if name != own_name]
    spare = [name for name in usable if name not in rivals]
    seats: list[Seat] = []
    for seat, name in enumerate(players):
        if seat == mine:
            seats.append(
                lobby.SEAT(seat, own_name, retry.face, lobby.host, young=retry.young, skill=retry.skill)
            )
        else:
            kept = name in usable and all(each.name != name for each in seats)
            seats.append(lobby.SEAT(seat, name if kept else spare.pop(0), "bot", usual_level=True))
    return tuple(replace(seat, colour=retry.colours[seat.id]) for seat in seats)

"""A table's lobby, as the class wants it. These are pure functions."""

from collections.abc import Sequence

from msgspec.structs import replace

from happytable.classroom.log import Pupil
from happytable.classroom.masks import masked
from happytable.table.lobby import names, seats
from happytable.table.lobby.lobby import Lobby, Seat
from happytable.table.plugin import Plugin
from happytable.table.protocol.choices import Level, Preset
from happytable.table.protocol.refusals import AnyRefusal

BOTS: Level = "easy"
NO_DEVICE = "none"
"""The host of a class's table, and the prefix of a seat's device while its pupil has none there."""


def new_lobby(plugin: Plugin, preset: Preset, pupils: Sequence[Pupil]) -> Lobby:
    """Its seats have numbers for names, since the deal's record keeps them even if a pupil is removed."""
    lobby = replace(plugin.new_lobby(NO_DEVICE).set_to(preset), in_class=True, chosen_preset=preset)
    while len(lobby.seats) < max(len(pupils), seats.MIN_SEATS):
        lobby = seats.with_bot(lobby, BOTS)
    # The first pupil to want each face gets it. The others are then given faces that are free.
    wanted = [pupil.face for pupil in pupils]
    for index in sorted(range(len(pupils)), key=lambda index: wanted.index(wanted[index]) < index):
        pupil = replace(pupils[index], name="")
        seat = _held(lobby, lobby.seats[index], pupil, pupil.device)
        lobby = lobby.replacing(seat, replace(seat, bot=None))
    return lobby.fitted()


def with_pupil(lobby: Lobby, index: int, pupil: Pupil | None, device: str | None) -> Lobby:
    """A bot has the seat of someone who was removed, and stands in for one who cannot play it on `device`."""
    old = lobby.seats[index]
    if pupil is None:
        bot = replace(old, name=names.free_bot_name(lobby), face="bot", device=None, bot=BOTS)
        return lobby if old.device is None else lobby.replacing(old, bot)
    new = lobby.replacing(old, _held(lobby, old, pupil, device))
    try:
        new.check()
    except AnyRefusal:
        return lobby.replacing(old, _held(lobby, old, pupil, None))
    return new


def with_stand_in(lobby: Lobby, index: int, on: bool) -> Lobby:
    seat = lobby.seats[index]
    return lobby.replacing(seat, replace(seat, bot=BOTS if on else None))


def has_no_device(seat: Seat) -> bool:
    return seat.device is not None and seat.device.startswith(NO_DEVICE)


def _held(lobby: Lobby, seat: Seat, pupil: Pupil, device: str | None) -> Seat:
    face = seat.face
    if face == "bot":
        free = names.free_faces(lobby)
        face = pupil.face if pupil.face and pupil.face in free else free[0]
    name = masked(pupil.name) or f"#{pupil.number}"
    return replace(seat, name=name, face=face, device=device or f"{NO_DEVICE} {pupil.id}")

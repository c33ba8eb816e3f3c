"""Changes to who sits where, as pure functions of a lobby. Who may ask for them is in permissions.py."""

from collections.abc import Callable
from math import inf

from msgspec.structs import replace

from happytable.core.game import PLAYER_COUNTS
from happytable.table.lobby import colours, names
from happytable.table.lobby.lobby import Lobby, Seat
from happytable.table.protocol.choices import Colour, Face, Level
from happytable.table.protocol.notices import Stage
from happytable.table.protocol.refusals import Refusal

MIN_SEATS, MAX_SEATS = min(PLAYER_COUNTS), max(PLAYER_COUNTS)


def with_person(old: Lobby, device: str, name: str | None, face: Face, colour: Colour | None) -> Lobby:
    """Add a latecomer. If two people choose one face or colour at once, the second gets another."""
    if sum(seat.device is not None for seat in old.everyone) >= MAX_SEATS:
        raise Refusal("table_full")
    free = names.free_faces(old)
    face = face if face in free or not free else free[0]
    if colour is None or colours.is_a_persons(old, colour):
        colour = colours.free_colour(old)
    name = names.name_of(face) if name is None else names.read_name(name)
    seat = old.SEAT(old.seats_made, name, face, device, colour=colour)
    if not any(each.device == device for each in old.everyone):
        # A device whose seat has moved to another, and that now sits down again, has a new user.
        old = without_rights(old, device)
    return replace(old, waiting=(*old.waiting, seat), seats_made=old.seats_made + 1)


def with_identity(lobby: Lobby, seat: Seat, name: str | None, face: Face | None) -> Seat:
    """An empty name stands for the face's own, which also follows a change of face."""
    face = face or seat.face
    if face != seat.face and face not in names.free_faces(lobby):
        raise Refusal("face_taken")
    if name == "" or (name is None and seat.name == names.name_of(seat.face)):
        return replace(seat, face=face, name=names.name_of(face))
    return replace(seat, face=face, name=seat.name if name is None else names.read_name(name))


def with_colour(old: Lobby, seat: Seat, colour: Colour) -> Lobby:
    """A bot that has it takes another."""
    if colour != seat.colour and colours.is_a_persons(old, colour):
        raise Refusal("colour_taken")
    return colours.made_distinct(old.replacing(seat, replace(seat, colour=colour)))


def with_bot(old: Lobby, chosen: Level | None = None, name: str | None = None) -> Lobby:
    """A rival, unless it is given a level of its own. It has the name if that is a bot's, and free."""
    if len(old.seats) >= MAX_SEATS:
        raise Refusal("table_full")
    level, colour = chosen or old.new_bots_level(), colours.free_colour(old)
    name = names.free_bot_name(old, name)
    seat = old.SEAT(old.seats_made, name, "bot", bot=level, usual_level=not chosen, colour=colour)
    return replace(old, seats=(*old.seats, seat), seats_made=old.seats_made + 1)


def with_own_bot(old: Lobby, name: str) -> Lobby:
    new = with_bot(old, "normal")
    return new.replacing(new.seats[-1], replace(new.seats[-1], name=names.numbered(name, old), own_bot=name))


def with_only_rivals(old: Lobby) -> Lobby:
    """Bots give up any level of their own."""
    return _each_seat(
        old, lambda seat: replace(seat, usual_level=True) if seat.face == "bot" and not seat.own_bot else seat
    )


def with_a_new_rival(old: Lobby, leaving: Seat) -> Lobby:
    """The bot that has waited longest takes the last chair."""
    return with_bot(old.replacing(leaving, None), name=names.free_bot_name(old, leaving.name))


def fitted(old: Lobby) -> Lobby:
    """Between games, fit the settings to the seats, and the rivals to the players."""
    new = old.fitted()
    for rival in new.as_rivals([seat for seat in new.seats if seat.usual_level]):
        new = new.replacing(rival, rival)
    return new


def without(old: Lobby, seat: Seat, stage: Stage) -> Lobby:
    """A seat that holds cards goes to a bot until the next deal."""
    if stage == "lobby" or seat in old.waiting:
        return old.replacing(seat, None)
    level, left_by = seat.bot or old.new_bots_level(), seat.device or "a bot"
    held = replace(seat, held_before=(), seen_by=seat.seen_by + seat.held_before)
    held = replace(held, device=None, bot=level, left_by=left_by, young=False)
    if stage == "playing" and seat.device:
        held = replace(held, name=names.free_bot_name(old), face="bot")
    return old.replacing(seat, held)


def handed_to(old: Lobby, seat: Seat, device: str) -> Lobby:
    """The device gives up any place among the latecomers."""
    new = replace(
        old, waiting=tuple(each for each in old.waiting if each.device != device or each.held_before)
    )
    return new.replacing(seat, replace(seat, device=device, bot=None, held_before=seat.holders))


def taken_back(old: Lobby, seat: Seat, device: str) -> Lobby:
    place = seat.holders.index(device)
    seen_by = tuple(dict.fromkeys(seat.seen_by + seat.holders[place + 1 :]))
    back = replace(seat, device=device, bot=None, held_before=seat.holders[:place], seen_by=seen_by)
    return old.replacing(seat, back)


def between_games(old: Lobby) -> Lobby:
    """Drop the seats that were left, end the stand-ins, and seat latecomers, in place of bots if need be."""
    seats = [seat for seat in old.seats if seat.left_by is None] + list(old.waiting)
    while len(seats) > MAX_SEATS:
        seats.remove([seat for seat in seats if seat.device is None][-1])
    seats = [replace(seat, bot=None, seen_by=()) if seat.device else seat for seat in seats]
    return colours.made_distinct(replace(old, seats=tuple(seats), waiting=(), paused=False))


def ready_to_deal(old: Lobby, needs_a_stand_in: Callable[[Seat], bool]) -> Lobby:
    new = between_games(old)
    if not any(seat.device for seat in new.seats):
        raise Refusal("needs_a_person")
    while len(new.seats) < MIN_SEATS:
        new = with_bot(new)
    new = fitted(new)
    new.check()
    new = with_opposition(_each_seat(new, lambda seat: replace(seat, opposition=None)))
    level = new.new_bots_level()
    return _each_seat(
        new, lambda seat: replace(seat, bot=level) if seat.device and needs_a_stand_in(seat) else seat
    )


def with_opposition(old: Lobby) -> Lobby:
    """Handicaps can change during a game, and it counts at its easiest."""

    def easiest(seat: Seat) -> Seat:
        before = inf if seat.opposition is None else seat.opposition
        return replace(seat, opposition=min(before, old.opposition_to(seat))) if seat.device else seat

    return replace(old, seats=tuple(map(easiest, old.seats)))


def with_stand_in(old: Lobby, seat: Seat, on: bool) -> Lobby:
    return old.replacing(seat, replace(seat, bot=old.new_bots_level() if on else None))


def without_rights(old: Lobby, device: str) -> Lobby:
    """The device can no longer take back the seats that have moved from it."""
    return _each_seat(old, lambda seat: _without_a_right(seat, device))


def _each_seat(old: Lobby, change: Callable[[Seat], Seat]) -> Lobby:
    return replace(old, seats=tuple(map(change, old.seats)), waiting=tuple(map(change, old.waiting)))


def _without_a_right(seat: Seat, device: str) -> Seat:
    if device not in seat.held_before:
        return seat
    others = tuple(each for each in seat.held_before if each != device)
    return replace(seat, held_before=others, seen_by=(*seat.seen_by, device))

"""Changes to who sits where, as pure functions of a lobby. Who may ask for them is in permissions.py."""

import unicodedata

from msgspec.structs import replace

from happytable.core.game import PLAYER_COUNTS
from happytable.support.text import is_control
from happytable.table.lobby.lobby import Face, Level, Lobby, Seat
from happytable.table.protocol.refusals import Refusal

FEWEST_SEATS, MOST_SEATS = min(PLAYER_COUNTS), max(PLAYER_COUNTS)
LONGEST_NAME = 24
BOT_NAMES = ("Mochi", "Boba", "Taro", "Pudding", "Tofu")


def read_name(given: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", given).split())
    visible = any(unicodedata.category(letter)[0] not in "CMZ" for letter in name)
    if not visible or len(name) > LONGEST_NAME or any(map(is_control, name)):
        raise Refusal("bad_name", most=LONGEST_NAME)
    return name


def with_person(old: Lobby, device: str, name: str, face: Face, *, late: bool) -> Lobby:
    if sum(seat.device is not None for seat in old.everyone) >= MOST_SEATS:
        raise Refusal("table_full")
    seat = old.SEAT(old.seats_made, read_name(name), face, device)
    new = replace(old, waiting=(*old.waiting, seat), seats_made=old.seats_made + 1)
    new = new if late else between_games(new)
    new.check()
    return new


def with_bot(old: Lobby, level: Level) -> Lobby:
    if len(old.seats) >= MOST_SEATS:
        raise Refusal("table_full")
    name = next(name for name in BOT_NAMES if all(seat.name != name for seat in old.seats))
    seat = old.SEAT(old.seats_made, name, "bot", bot=level)
    return replace(old, seats=(*old.seats, seat), seats_made=old.seats_made + 1)


def without(old: Lobby, seat: Seat, *, dealt_in: bool) -> Lobby:
    """A seat that holds cards cannot go, so a bot takes it until the next deal."""
    held = replace(seat, device=None, bot=seat.bot or "normal", left_by=seat.device or "a bot", young=False)
    return old.replacing(seat, held if dealt_in and seat in old.seats else None)


def handed_to(old: Lobby, seat: Seat, device: str) -> Lobby:
    """The device gives up any place among the latecomers, and a host's role goes with the seat."""
    new = replace(old, waiting=tuple(each for each in old.waiting if each.device != device))
    new = new.replacing(seat, replace(seat, device=device, bot=None))
    return replace(new, host=device) if new.host == seat.device else new


def between_games(old: Lobby) -> Lobby:
    """Drop the seats that were left, and seat the latecomers, in place of bots if need be."""
    seats = [seat for seat in old.seats if seat.left_by is None] + list(old.waiting)
    while len(seats) > MOST_SEATS:
        seats.remove([seat for seat in seats if seat.device is None][-1])
    return replace(old, seats=tuple(seats), waiting=(), paused=False).fitted()


def ready_to_deal(old: Lobby) -> Lobby:
    new = between_games(old)
    if not any(seat.device for seat in new.seats):
        raise Refusal("needs_a_person")
    while len(new.seats) < FEWEST_SEATS:
        new = with_bot(new, new.bots_level())
    return new

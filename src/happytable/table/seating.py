"""Changes to who sits where, as pure functions of an arrangement. Who may ask for them is in hosting.py."""

from msgspec.structs import replace

from happytable.table.arrangement import FEWEST_SEATS, MOST_SEATS, Arrangement, Face, Level, Seat, read_name
from happytable.table.refusals import Refusal

BOT_NAMES = ("Mochi", "Boba", "Taro", "Pudding", "Tofu")
MOST_ROUND_A_TABLET = 4


def with_person(old: Arrangement, device: str, name: str, face: Face, *, late: bool) -> Arrangement:
    people = [seat for seat in (*old.seats, *old.waiting) if seat.device]
    if len(people) >= MOST_SEATS:
        raise Refusal("table_full")
    if shares_hands(old) and sum(seat.device == device for seat in people) >= MOST_ROUND_A_TABLET:
        raise Refusal("tablet_full", most=MOST_ROUND_A_TABLET)
    seat = Seat(old.seats_made, read_name(name), face, device)
    new = replace(old, waiting=(*old.waiting, seat), seats_made=old.seats_made + 1)
    return new if late else between_games(new)


def with_bot(old: Arrangement, level: Level) -> Arrangement:
    if len(old.seats) >= MOST_SEATS:
        raise Refusal("table_full")
    name = next(name for name in BOT_NAMES if all(seat.name != name for seat in old.seats))
    seat = Seat(old.seats_made, name, "bot", bot=level)
    return replace(old, seats=(*old.seats, seat), seats_made=old.seats_made + 1)


def without(old: Arrangement, seat: Seat, *, dealt_in: bool) -> Arrangement:
    """A seat that holds cards cannot go, so a bot takes it until the next deal."""
    held = replace(seat, device=None, bot=seat.bot or "normal", left_by=seat.device or "a bot", young=False)
    return old.replacing(seat, held if dealt_in and seat in old.seats else None)


def between_games(old: Arrangement) -> Arrangement:
    """Drop the seats that were left, and seat the latecomers, in place of bots if need be."""
    seats = [seat for seat in old.seats if seat.left_by is None] + list(old.waiting)
    while len(seats) > MOST_SEATS:
        seats.remove([seat for seat in seats if seat.device is None][-1])
    new = replace(old, seats=tuple(seats), waiting=(), paused=False)
    if needs_childrens_deck(new):
        new = replace(new, settings=replace(new.settings, options={**new.settings.options, "kids": True}))
    return new


def ready_to_deal(old: Arrangement) -> Arrangement:
    new = between_games(old)
    if not any(seat.device for seat in new.seats):
        raise Refusal("needs_a_person")
    for_a_child = new.settings.options.get("kids") or any(seat.young for seat in new.seats)
    while len(new.seats) < FEWEST_SEATS:
        new = with_bot(new, "easy" if for_a_child else "normal")
    return new


def shares_hands(arrangement: Arrangement) -> bool:
    """Whether people on one device need their hands on its screen all at once."""
    return arrangement.game == "market"


def needs_childrens_deck(arrangement: Arrangement) -> bool:
    """Full hands do not fit side by side on a tablet."""
    devices = [seat.device for seat in arrangement.seats if seat.device]
    return shares_hands(arrangement) and len(set(devices)) < len(devices)

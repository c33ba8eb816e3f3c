"""Which colour each seat has.

No two seats in a game share one, and no two people do. A latecomer may have chosen a bot's, which the bot
gives up before the next deal.
"""

from itertools import cycle
from typing import get_args

from msgspec.structs import replace

from happytable.table.lobby.lobby import Lobby, Seat
from happytable.table.protocol.choices import Colour

COLOURS: tuple[Colour, ...] = get_args(Colour)


def is_a_persons(lobby: Lobby, colour: Colour) -> bool:
    return any(seat.colour == colour for seat in lobby.everyone if seat.device)


def free_colour(lobby: Lobby) -> Colour:
    """The first that nobody has or, with many latecomers, the first that is a bot's."""
    taken = {seat.colour for seat in lobby.everyone}
    return min(COLOURS, key=lambda colour: (is_a_persons(lobby, colour), colour in taken))


def made_distinct(old: Lobby) -> Lobby:
    """Of two seats with one colour, a person's keeps it before a bot's, and then the earlier."""
    new, kept = old, set()
    for seat in sorted(old.seats, key=lambda seat: seat.device is None):
        colour = free_colour(new) if seat.colour in kept else seat.colour
        new = new.replacing(seat, replace(seat, colour=colour))
        kept.add(colour)
    return new


def upgraded(stored: Lobby) -> Lobby:
    """A lobby from before seats had colours reads as all red. Its colours went by position."""
    if len(stored.seats) < 2 or any(seat.colour != "red" for seat in stored.seats):
        return stored
    colours = cycle(COLOURS)

    def in_turn(seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
        return tuple(replace(seat, colour=next(colours)) for seat in seats)

    return replace(stored, seats=in_turn(stored.seats), waiting=in_turn(stored.waiting))

"""The delays that let a child or a grandparent race a parent."""

from collections.abc import Mapping, Sequence
from typing import Annotated, ClassVar

import msgspec
from msgspec.structs import replace

from happytable.table.lobby.lobby import Seat

HEAD_START_MS = 1700
MAX_SET_DELAY_MS = 5000
MAX_DELAY_MS = 4000
FIRST_STEP_MS, LAST_STEP_MS, HALVED_AFTER = 600, 100, 30
CHANCE_OF_FITTING = 0.22
"""The chance that one card fits a typical basket."""


class Shopper(Seat, frozen=True):
    SETTINGS: ClassVar[frozenset[str]] = frozenset({"delay_ms", "more_time"})

    delay_ms: Annotated[int, msgspec.Meta(ge=0, le=MAX_SET_DELAY_MS)] = 0
    """Set by the host."""
    learnt_ms: int = 0
    """Found by "even it out"."""
    more_time: bool = False
    """A young child's head start, without the pointing hand."""
    follows: int | None = None
    """The id of the player that a rival was matched to."""

    @property
    def needs_time(self) -> bool:
        return self.young or (self.more_time and self.device is not None)


def followers(seats: Sequence[Shopper]) -> dict[int, int]:
    """For each matched rival, the seat whose handicap it shares. "Even it out" skips them."""
    places = {seat.id: index for index, seat in enumerate(seats)}
    return {index: places[seat.follows] for index, seat in enumerate(seats) if seat.follows in places}


def delays_ms(seats: Sequence[Shopper], even_out: bool) -> list[int]:
    """By seat. What the table adds is counted from the seat that needs most help, which gets none.

    The host's delays are for other people's sake, so one that a parent brings to a game alone is not used.
    """
    alone = sum(seat.device is not None for seat in seats) < 2
    followed = followers(seats)
    alike = [seats[followed.get(index, index)] for index in range(len(seats))]
    added = [seat.learnt_ms * even_out - HEAD_START_MS * seat.needs_time for seat in alike]
    return [
        (0 if alone else seat.delay_ms) + min(own - min(added), MAX_DELAY_MS)
        for seat, own in zip(seats, added, strict=True)
    ]


def evened_out(
    old: Sequence[Shopper], races_evened: int, winner: int, hand_sizes: Mapping[int, int]
) -> tuple[Shopper, ...]:
    """Move a little delay from a race's losers to its winner, which settles where speed gives nobody an edge.

    It looks only at who won, since a slow player's reaction time is seldom seen: the race is over first. A
    racer is expected to win as often as a hand of its size has a fitting card. Whether it truly had one must
    play no part, because the delays are shown to all.
    """
    step = max(FIRST_STEP_MS * HALVED_AFTER / (HALVED_AFTER + races_evened), LAST_STEP_MS)
    odds = {racer: 1 - (1 - CHANCE_OF_FITTING) ** size for racer, size in hand_sizes.items()}
    seats = list(old)
    for racer in odds:
        learnt = seats[racer].learnt_ms + round(step * ((racer == winner) - odds[racer] / sum(odds.values())))
        seats[racer] = replace(seats[racer], learnt_ms=max(-MAX_DELAY_MS, min(learnt, MAX_DELAY_MS)))
    return tuple(seats)

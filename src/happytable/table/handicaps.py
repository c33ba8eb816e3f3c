"""The delays that let a child race a parent."""

from collections.abc import Mapping

from msgspec.structs import replace

from happytable.table.arrangement import Arrangement

YOUNG_CHILDS_START_MS = 1700
LONGEST_MS = 4000
FIRST_STEP_MS, LAST_STEP_MS, HALVED_AFTER = 600, 100, 30
CHANCE_OF_FITTING = 0.22
"""Of one card, on a usual basket."""


def delays_ms(arrangement: Arrangement) -> list[int]:
    """By seat. What the table adds is counted from the seat that needs most help, which gets none."""
    even_out = arrangement.settings.even_out
    added = [seat.learnt_ms * even_out - YOUNG_CHILDS_START_MS * seat.young for seat in arrangement.seats]
    return [
        seat.delay_ms + min(own - min(added), LONGEST_MS)
        for seat, own in zip(arrangement.seats, added, strict=True)
    ]


def evened_out(arrangement: Arrangement, winner: int, hand_sizes: Mapping[int, int]) -> Arrangement:
    """Move a little delay from a race's losers to its winner, which settles where speed gives nobody an edge.

    It looks only at who won, since a slow player's reaction time is seldom seen: the race is over first. A
    racer is expected to win as often as a hand of its size has a fitting card. Whether it truly had one must
    play no part, because the delays are shown to all.
    """
    step = max(FIRST_STEP_MS * HALVED_AFTER / (HALVED_AFTER + arrangement.races_evened), LAST_STEP_MS)
    odds = {racer: 1 - (1 - CHANCE_OF_FITTING) ** size for racer, size in hand_sizes.items()}
    seats = list(arrangement.seats)
    for racer in odds:
        learnt = seats[racer].learnt_ms + round(step * ((racer == winner) - odds[racer] / sum(odds.values())))
        seats[racer] = replace(seats[racer], learnt_ms=max(-LONGEST_MS, min(learnt, LONGEST_MS)))
    return replace(arrangement, seats=tuple(seats), races_evened=arrangement.races_evened + 1)

"""The delays that let a child race a parent."""

from collections.abc import Collection

from msgspec.structs import replace

from happytable.table.arrangement import Arrangement

YOUNG_CHILDS_START_MS = 1400
LONGEST_MS = 4000
FIRST_STEP_MS, LAST_STEP_MS, HALVED_AFTER = 400, 80, 12


def delays_ms(arrangement: Arrangement) -> list[int]:
    """By seat. What the table adds is counted from the seat that needs most help, which gets none."""
    even_out = arrangement.settings.even_out
    added = [seat.learnt_ms * even_out - YOUNG_CHILDS_START_MS * seat.young for seat in arrangement.seats]
    return [
        seat.delay_ms + min(own - min(added), LONGEST_MS)
        for seat, own in zip(arrangement.seats, added, strict=True)
    ]


def evened_out(arrangement: Arrangement, winner: int, racers: Collection[int]) -> Arrangement:
    """Move a little delay from a race's losers to its winner, which settles where all win equally often.

    It looks only at who won, since a slow player's reaction time is seldom seen: the race is over first.
    """
    step = max(FIRST_STEP_MS * HALVED_AFTER / (HALVED_AFTER + arrangement.races_evened), LAST_STEP_MS)
    seats = list(arrangement.seats)
    for index in racers:
        learnt = seats[index].learnt_ms + round(step * ((index == winner) - 1 / len(racers)))
        seats[index] = replace(seats[index], learnt_ms=max(-LONGEST_MS, min(learnt, LONGEST_MS)))
    return replace(arrangement, seats=tuple(seats), races_evened=arrangement.races_evened + 1)

"""Moves that are each too close to call, but that go wrong in the same way and add up."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from math import hypot

from happytable.coach.types import Decision, Habit
from happytable.core.coaching import ReasonText

MIN_MOVES = 2
MIN_COST = 0.03
NOISE = 3.0
"""Standard errors."""


def costly_habits(
    close_calls: Iterable[Decision], reasons: Mapping[str, ReasonText], names: Mapping[str, str]
) -> list[Habit]:
    """For one seat, the costliest first.

    Every close call counts, even one whose cost came out negative, or luck alone would add up.
    """
    by_habit: dict[str, list[Decision]] = defaultdict(list)
    for decision in close_calls:
        if decision.reason and (habit := reasons[decision.reason.code].habit):
            by_habit[habit].append(decision)
    found = []
    for code, moves in by_habit.items():
        cost, error = sum(move.cost for move in moves), hypot(*(move.error for move in moves))
        if len(moves) >= MIN_MOVES and cost >= MIN_COST and cost > NOISE * error:
            numbers, worst = [move.number for move in moves], max(moves, key=lambda move: move.cost)
            found.append(Habit(code, names[code], numbers, round(cost, 4), round(error, 4), worst))
    return sorted(found, key=lambda habit: -habit.cost)

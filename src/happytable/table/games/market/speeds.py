"""How quick each of a table's bots is: its median seconds to find a card among twelve."""

from math import log

from happytable.games.market.reaction_times import QUICKEST, USUAL_MEDIAN
from happytable.table.protocol.choices import Level

SLOWEST, STEP = 15.0, 0.935
"""A rival's median at strength 1, and what each rung multiplies it by."""
MEDIAN_REACTION: dict[Level, float] = {"easy": 5.5, "random": 4.0, "normal": USUAL_MEDIAN, "expert": 2.0}
"""For a bot that is not a rival, such as a stand-in or a class's."""
RELAXED = 1.4
"""Those are so much slower at the relaxed pace."""
REACH = 0.4
"""What a rival adds for the reach to the basket, when people play by hand."""


def median_at(strength: float) -> float:
    return float(SLOWEST * STEP ** (strength - 1))


def strength_at(median: float) -> float:
    return 1 + log(max(median, QUICKEST) / SLOWEST, STEP)

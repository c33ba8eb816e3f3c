"""How long a bot takes, in seconds, so that it races like a person."""

from math import log
from random import Random

from happytable.table.protocol.choices import Level

SLOWEST, STEP = 15.0, 0.935
"""A rival's median at strength 1, and what each rung multiplies it by."""
MEDIAN_REACTION: dict[Level, float] = {"easy": 5.5, "random": 4.0, "normal": 3.4, "expert": 2.0}
"""For a bot that is not a rival, such as a stand-in or a class's. All medians are for twelve cards."""
RELAXED = 1.4
"""Those are so much slower at the relaxed pace."""
SPREAD = 0.35
QUICKEST = 0.7
REACH = 0.4
"""What a rival adds for the reach to the basket, when people play by hand."""
SURE_OF_NOTHING = 1.2
"""Finding that no card fits takes longer than finding one that does."""
AMONG_BOTS = 2.0
"""The slowest median in a race that no person can join, which would be dull to watch."""
PAUSES = {"open": 3.5, "give": 1.3, "clear": 2.2, "offer": 2.0}


def median_at(strength: float) -> float:
    return float(SLOWEST * STEP ** (strength - 1))


def strength_at(median: float) -> float:
    return 1 + log(max(median, QUICKEST) / SLOWEST, STEP)


def reaction(median: float, cards: int, rng: Random) -> float:
    return max(QUICKEST, rng.lognormvariate(log(median * (0.55 + 0.0375 * cards)), SPREAD))


def pause(task: str, median: float, rng: Random) -> float:
    """A quick bot is quick at the checkout too."""
    return PAUSES[task] * min(max(median / MEDIAN_REACTION["normal"], 0.5), RELAXED) * rng.uniform(0.7, 1.3)

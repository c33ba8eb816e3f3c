"""How long a bot takes, in seconds, so that it races like a person."""

from math import log
from random import Random

from happytable.table.protocol.choices import Level

MEDIAN_REACTION = {"easy": 5.5, "random": 4.0, "normal": 3.4, "expert": 2.0}
"""These are for a hand of twelve cards."""
SPREAD = 0.35
QUICKEST = 0.7
RELAXED = 1.4
SURE_OF_NOTHING = 1.2
"""Finding that no card fits takes longer than finding one that does."""
PAUSES = {"race": 1.5, "open": 3.5, "give": 1.3, "clear": 2.2, "offer": 2.0}
"""The pause in a race is for a bot that keeps a player's pace, when only bots are left in the race."""


def reaction(level: Level, cards: int, rng: Random) -> float:
    median = MEDIAN_REACTION[level] * (0.55 + 0.0375 * cards)
    return max(QUICKEST, rng.lognormvariate(log(median), SPREAD))


def paced(pace: float, delay: float, rng: Random) -> float:
    """As quick as the player whose pace it keeps, once the referee has added the bot's delay."""
    return max(QUICKEST, rng.lognormvariate(log(pace), SPREAD) - delay)


def pause(task: str, rng: Random) -> float:
    return PAUSES[task] * rng.uniform(0.7, 1.3)

"""How quick a shopper's rivals should have been, to judge by one game.

The numbers were tuned with benchmarks/rivals.py.
"""

from collections.abc import Sequence
from math import log
from statistics import median

from happytable.table.games.market.log import Grabbed
from happytable.table.games.market.speeds import strength_at
from happytable.table.log import GameEntry, Moved

MIN_GRABS = 3
RUNGS_PER_LEAD = 7
"""For each unit of the logarithm of a score over the best of the others."""
SCORE_CUSHION = 4
"""Added to both, so that a score of nothing is not infinitely bad."""
USUAL_LEAD = -0.1
RUNGS_PER_WIN = 5
WINS_WANTED = 1 / 3
UNSEEN_LOOKS = 1.15
"""A player's grabs are quicker than their true pace, since a slow look is cut short by a rival."""


def reaction_ms(history: Sequence[Moved | GameEntry], seat: int) -> int | None:
    grabs = (each for each in history if type(each) is Grabbed and each.seat == seat)
    times = [grab.ms for grab in grabs if grab.outcome != "wrong"]
    return round(median(times)) if len(times) >= MIN_GRABS else None


def performance(scores: Sequence[int], usual_ms: int | None, seat: int, rivals: float) -> float:
    """The score says most, since it allows for slips and judgement as well as speed.

    It cannot say by how much a winner was too quick, because nobody may buy twice running. Their grabs can.
    """
    best = max(score for other, score in enumerate(scores) if other != seat)
    lead = log((scores[seat] + SCORE_CUSHION) / (best + SCORE_CUSHION))
    by_score = rivals + RUNGS_PER_LEAD * (lead - USUAL_LEAD) + RUNGS_PER_WIN * ((lead >= 0) - WINS_WANTED)
    if usual_ms is None or lead < 0:
        return by_score
    return max(by_score, strength_at(UNSEEN_LOOKS * usual_ms / 1000))

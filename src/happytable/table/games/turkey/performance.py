"""How strong a turkey's rivals should have been, to judge by one game."""

from statistics import fmean

from happytable.games.turkey.pieces import score
from happytable.games.turkey.rules import State

POINTS_PER_TOKEN = 4
POINTS_PER_RUNG = 2.4
"""These two were fitted to games of `easy`, `normal` and `expert` against each mix."""
EDGE = 1
"""The rungs by which rivals stay behind, so that a player wins a little more than a fair share."""


def performance(end: State, seat: int, rivals: float) -> float:
    """Piles and fat tokens tell more than the result, where one token can turn the best score into none."""
    worth = [
        score(pile, end.options) - POINTS_PER_TOKEN * fat
        for pile, fat in zip(end.piles, end.fat, strict=True)
    ]
    lead = worth[seat] - fmean(each for other, each in enumerate(worth) if other != seat)
    return rivals + lead / POINTS_PER_RUNG - EDGE

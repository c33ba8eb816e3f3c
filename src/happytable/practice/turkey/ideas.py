"""What a puzzle teaches, judged from why its answer wins and the other picks do not."""

from collections.abc import Sequence
from typing import Literal, get_args

from happytable.games.turkey.pieces import score
from happytable.games.turkey.rules import Result, State
from happytable.practice.turkey.proof import PICKS, SOLVER, Ending, thanksgiving

Idea = Literal["set", "share", "diet", "deny", "tie"]
IDEAS: tuple[Idea, ...] = get_args(Idea)
"""The easiest first. A puzzle's grade is its idea's place here, from 1."""


def idea_of(position: State, outcomes: Sequence[Sequence[Ending]], answer: int) -> Idea | None:
    """None for a puzzle with no one clear lesson."""
    coop, right = PICKS[answer].coop, outcomes[answer]
    wrong = [ending for index, each in enumerate(outcomes) if index != answer for ending in each]
    if all(map(_rests_on_a_tie, right)):
        return "tie"
    if any(map(_rests_on_a_tie, right)):
        return None
    if coop is None:
        return "diet" if right[0].fed.weight(SOLVER) < position.weight(SOLVER) else None
    richer = [ending for ending in wrong if _points(ending) > max(map(_points, right))]
    rivals = {seat for seat, pick in position.picks.items() if pick == coop}
    if not richer:
        finishes = all(min(ending.fed.piles[SOLVER]) > min(position.piles[SOLVER]) for ending in right)
        return "set" if finishes and not rivals else None
    if rivals and all(ending.result.slaughtered == SOLVER for ending in richer):
        return "share"
    # A rival who ends up slaughtered has lost by its fat, and not by the meal that it was denied.
    denied = rivals - {ending.result.slaughtered for ending in right}
    if any(ending.result.slaughtered != SOLVER and denied & set(ending.result.winners) for ending in richer):
        return "deny"
    return None


def _points(ending: Ending) -> int:
    return score(ending.fed.piles[SOLVER])


def _rests_on_a_tie(ending: Ending) -> bool:
    """Whether the solver would not have won with the farmer somewhere else."""
    return any(
        _result_with_farmer(ending.fed, seat).winners != [SOLVER] for seat in range(ending.fed.players)
    )


def _result_with_farmer(fed: State, seat: int) -> Result:
    elsewhere = fed.copy()
    elsewhere.farmer = seat
    return thanksgiving(elsewhere)

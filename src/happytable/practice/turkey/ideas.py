"""What a puzzle teaches, judged from why its answer wins and the other picks do not."""

from collections.abc import Sequence
from typing import Literal, get_args

import msgspec

from happytable.games.turkey.pieces import score
from happytable.games.turkey.rules import Result, State
from happytable.practice.turkey.endings import PICKS, SOLVER, Ending, thanksgiving

Idea = Literal["set", "share", "diet", "deny", "tie"]
IDEAS: tuple[Idea, ...] = get_args(Idea)
"""The easiest first. A puzzle's grade is its idea's place here, from 1."""


class Tie(msgspec.Struct, frozen=True):
    of: Literal["weight", "fat"]
    at: int
    seats: list[int]


def idea_of(position: State, outcomes: Sequence[Sequence[Ending]], answer: int) -> Idea | None:
    """None for a puzzle with no one clear idea."""
    coop, (right, wrong) = PICKS[answer].coop, _right_and_wrong(outcomes, answer)
    if all(map(deciding_tie, right)):
        return "tie"
    if any(map(deciding_tie, right)):
        return None
    if coop is None:
        return "diet" if _weight(right[0]) < position.weight(SOLVER) else None
    if coop not in position.picks.values():
        finishes = all(min(ending.fed.piles[SOLVER]) > min(position.piles[SOLVER]) for ending in right)
        return "set" if finishes and not _richer(right, wrong) else None
    eaten = _weight(right[0]) - position.weight(SOLVER)
    if eaten < len(position.coops[coop - 1]) and _stays_light(right, wrong):
        return "share"
    return "deny" if denied_rivals(position, outcomes, answer) else None


def denied_rivals(position: State, outcomes: Sequence[Sequence[Ending]], answer: int) -> list[int]:
    """Those at the answer's coop who would have beaten a richer solver, and now survive with fewer points."""
    right, wrong = _right_and_wrong(outcomes, answer)
    beaten = [ending.result for ending in _richer(right, wrong) if ending.result.slaughtered != SOLVER]
    return [
        seat
        for seat, coop in position.picks.items()
        if coop == PICKS[answer].coop
        and all(ending.result.slaughtered != seat for ending in right)
        and any(
            seat in result.winners and all(result.scores[seat] > each.result.scores[seat] for each in right)
            for result in beaten
        )
    ]


def _right_and_wrong(
    outcomes: Sequence[Sequence[Ending]], answer: int
) -> tuple[Sequence[Ending], Sequence[Ending]]:
    return outcomes[answer], [end for index, each in enumerate(outcomes) if index != answer for end in each]


def _richer(right: Sequence[Ending], wrong: Sequence[Ending]) -> list[Ending]:
    return [ending for ending in wrong if _points(ending) > max(map(_points, right))]


def _stays_light(right: Sequence[Ending], wrong: Sequence[Ending]) -> bool:
    """Every meal worth as much is slaughtered, and only a heavier turkey ever is."""
    tempting = [ending for ending in wrong if _points(ending) >= max(map(_points, right))]
    return (
        bool(_richer(right, wrong))
        and all(ending.result.slaughtered == SOLVER for ending in tempting)
        and all(
            _weight(ending) > _weight(right[0]) for ending in wrong if ending.result.slaughtered == SOLVER
        )
    )


def _weight(ending: Ending) -> int:
    return ending.fed.weight(SOLVER)


def _points(ending: Ending) -> int:
    return score(ending.fed.piles[SOLVER], ending.fed.options)


def deciding_tie(ending: Ending) -> Tie | None:
    """The tie that would have gone against the solver with the farmer somewhere else."""
    fat, seats = ending.result.fat, range(ending.fed.players)
    elsewhere = [_result_with_farmer(ending.fed, seat) for seat in seats]
    lost = [result.fat for result in elsewhere if result.winners != [SOLVER]]
    if not lost:
        return None
    if fat in lost:
        return Tie("fat", max(fat), [seat for seat in seats if fat[seat] == max(fat)])
    weight = next(ending.fed.weight(seat) for seat in seats if fat[seat] != lost[0][seat])
    return Tie("weight", weight, [seat for seat in seats if ending.fed.weight(seat) == weight])


def _result_with_farmer(fed: State, seat: int) -> Result:
    elsewhere = fed.copy()
    elsewhere.farmer = seat
    return thanksgiving(elsewhere)

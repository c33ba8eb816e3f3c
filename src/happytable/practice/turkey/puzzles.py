"""A puzzle as the page shows it, with each of its six answers played out."""

from typing import Generic, Literal, TypeVar

import msgspec

from happytable.core.types import Event
from happytable.games.turkey import events as ev
from happytable.games.turkey.pieces import Cards, cards_of, score
from happytable.games.turkey.rules import Result, State
from happytable.practice.exercises import Wanted
from happytable.practice.turkey.endings import PICKS, SOLVER, Ending
from happytable.practice.turkey.ideas import IDEAS, Idea, Tie, deciding_tie, denied_rivals
from happytable.practice.turkey.search import Found, find_puzzle

EventT = TypeVar("EventT")
Verdict = Literal["won", "slaughtered", "beaten", "shared"]


class Bird(msgspec.Struct, frozen=True):
    pile: Cards
    points: int
    fat: int


class Farm(msgspec.Struct, frozen=True):
    coops: list[Cards]
    turkeys: list[Bird]
    farmer: int


class Attempt(msgspec.Struct, Generic[EventT], frozen=True):
    coop: int | None
    meals: list[EventT]
    fed: Farm
    fines: list[EventT]
    """At the last weighing."""
    result: Result
    verdict: Verdict


class Puzzle(msgspec.Struct, Generic[EventT], frozen=True):
    players: list[str]
    farm: Farm
    diet: str
    picks: list[int | None]
    """The rivals', from seat 1. The solver is seat 0."""
    next_farmer: int
    """Ties at the end are counted from there."""
    idea: Idea
    denied: list[int]
    """The rivals whom the answer keeps from winning by sharing their coop."""
    tie: Tie | None
    answers: list[Attempt[EventT]]


class Grades(msgspec.Struct, frozen=True):
    ideas: tuple[Idea, ...]


def make_puzzle(wanted: Wanted) -> Grades | Puzzle[Event] | None:
    if wanted.kind == "menu":
        return Grades(IDEAS)
    if wanted.kind == "puzzle" and wanted.number <= len(IDEAS):
        return laid_out(find_puzzle(wanted.seed, wanted.number))
    return None


def laid_out(found: Found) -> Puzzle[Event]:
    position = found.played.state
    shown = [max(outcomes, key=_best_for_the_solver) for outcomes in found.outcomes]
    return Puzzle(
        players=found.played.names,
        farm=_farm(position),
        diet=position.diet,
        picks=[position.picks[seat] for seat in range(position.players) if seat != SOLVER],
        next_farmer=shown[found.answer].fed.farmer,
        idea=found.idea,
        denied=denied_rivals(position, found.outcomes, found.answer),
        tie=deciding_tie(shown[found.answer]),
        answers=[_answer(position, pick.coop, ending) for pick, ending in zip(PICKS, shown, strict=True)],
    )


def _best_for_the_solver(ending: Ending) -> tuple[bool, int]:
    """A wrong answer is shown failing even with the kindest portions."""
    return SOLVER in ending.result.winners, ending.result.scores[SOLVER]


def _farm(position: State) -> Farm:
    turkeys = [
        Bird(cards_of(pile), score(pile, position.options), fat)
        for pile, fat in zip(position.piles, position.fat, strict=True)
    ]
    return Farm(position.coops.copy(), turkeys, position.farmer)


def _answer(position: State, coop: int | None, ending: Ending) -> Attempt[Event]:
    position = position.copy()
    events = [event for move in ending.moves for event in position.play(move)]
    meals: list[Event] = [event for event in events if isinstance(event, ev.Dieted | ev.Fined | ev.Ate)]
    last = position.play(position.legal_moves(position.farmer)[0])
    fines: list[Event] = [event for event in last if isinstance(event, ev.Fined)]
    return Attempt(coop, meals, _farm(ending.fed), fines, ending.result, _verdict(ending))


def _verdict(ending: Ending) -> Verdict:
    if ending.result.slaughtered == SOLVER:
        return "slaughtered"
    if SOLVER in ending.result.winners:
        return "won" if ending.won else "shared"
    return "beaten"

"""One-idea turkeys, to measure the real bots against. Each breaks its ties by lot."""

from abc import ABC, abstractmethod
from random import Random

from happytable.core.types import Move, Observation
from happytable.games.turkey.bots import fed
from happytable.games.turkey.memory import deciding_seat
from happytable.games.turkey.moves import Eat, Pick
from happytable.games.turkey.pieces import FEEDS, Cards, score
from happytable.games.turkey.views import View


class _OneIdea(ABC):
    """Names any diet, and takes the coop or portion that it likes most."""

    def __init__(self, seed: int | None = None) -> None:
        self._rng = Random(seed)

    def choose(self, observation: Observation) -> Move:
        seat, view = deciding_seat(observation), observation.view
        pile = view.piles[seat]
        if view.phase == "pick" and view.diet in pile and self._diets(view, seat):
            return Pick(seat, None)
        meals = {move: cards for move in observation.legal_moves if (cards := _meal(view, move)) is not None}
        if not meals:
            return self._rng.choice(observation.legal_moves)
        return max(meals, key=lambda move: (self._liking(pile, meals[move]), self._rng.random()))

    def _diets(self, view: View, seat: int) -> bool:
        return False

    @abstractmethod
    def _liking(self, pile: Cards, meal: Cards) -> float: ...


class Greedy(_OneIdea):
    """Takes whatever adds most to its score, and never diets."""

    def _liking(self, pile: Cards, meal: Cards) -> float:
        return score(fed([0] * len(FEEDS), pile + meal))


class Cautious(Greedy):
    """Greedy, but diets whenever it can while nobody has more fat tokens."""

    def _diets(self, view: View, seat: int) -> bool:
        return 0 < view.fat[seat] == max(view.fat)


class Glutton(_OneIdea):
    """Takes the most cards."""

    def _liking(self, pile: Cards, meal: Cards) -> float:
        return len(meal)


class Gourmet(Greedy):
    """Takes the most points per card."""

    def _liking(self, pile: Cards, meal: Cards) -> float:
        return (super()._liking(pile, meal) - super()._liking(pile, ())) / max(len(meal), 1)


def _meal(view: View, move: Move) -> Cards | None:
    if isinstance(move, Pick) and move.coop is not None:
        return view.coops[move.coop - 1]
    return move.feed if isinstance(move, Eat) else None

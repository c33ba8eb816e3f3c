"""A greedy turkey, which is a baseline for measuring the other bots."""

from random import Random

from happytable.core.types import Move, Observation
from happytable.games.turkey.bots.card_counting import deciding_seat
from happytable.games.turkey.bots.simple import fed
from happytable.games.turkey.moves import Eat, Pick
from happytable.games.turkey.pieces import FEEDS, Cards, score
from happytable.games.turkey.views import View


class Greedy:
    """Takes whatever adds most to its score, never diets, and names any diet. Ties go by lot."""

    def __init__(self, seed: int | None = None) -> None:
        self._rng = Random(seed)

    def choose(self, observation: Observation) -> Move:
        view = observation.view
        pile = view.piles[deciding_seat(observation)]
        meals = {move: cards for move in observation.legal_moves if (cards := _meal(view, move)) is not None}
        if not meals:
            return self._rng.choice(observation.legal_moves)
        return max(
            meals,
            key=lambda move: (
                score(fed([0] * len(FEEDS), pile + meals[move]), view.options),
                self._rng.random(),
            ),
        )


def _meal(view: View, move: Move) -> Cards | None:
    if isinstance(move, Pick) and move.coop is not None:
        return view.coops[move.coop - 1]
    return move.feed if isinstance(move, Eat) else None

"""A greedy shopper, which is a baseline for measuring the other bots."""

from random import Random

from happytable.core.bots import moves_to_choose_from
from happytable.core.types import Move, Observation
from happytable.games.market.moves import CardMove, Give, Shop
from happytable.games.market.views import View


class Greedy:
    """Buys its largest card, and gives its smallest to the lowest scorer. Ties go by lot."""

    def __init__(self, seed: int | None = None) -> None:
        self._rng = Random(seed)

    def choose(self, observation: Observation) -> Move:
        moves = moves_to_choose_from(observation, View)
        return max(moves, key=lambda move: (_preference(move, observation.view), self._rng.random()))


def _preference(move: Move, view: View) -> tuple[int, int]:
    if isinstance(move, Shop):
        return len(move.card), 0
    if isinstance(move, Give):
        return -len(move.card), -view.scores[move.to]
    return (-len(move.card), 0) if isinstance(move, CardMove) else (0, 0)

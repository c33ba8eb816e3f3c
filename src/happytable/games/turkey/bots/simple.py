"""The `easy` and `normal` turkeys: rules of thumb, with no search."""

from collections.abc import Sequence
from itertools import pairwise
from math import tanh
from random import Random

from happytable.core.types import Move, Observation
from happytable.games.turkey.bots.card_counting import deciding_seat, piles_after
from happytable.games.turkey.bots.units import point_unit, token_unit
from happytable.games.turkey.moves import Diet, Eat, Pick
from happytable.games.turkey.pieces import FEED_INDEX, Cards, portions, score
from happytable.games.turkey.views import View, recent

_SHARED = 0.45
"""How often a coop turns out to be shared."""
_EATEN = 0.9
"""The share of the cards dealt that end up in piles."""
_INSPECTIONS = {2: 5, 3: 1, 4: 0.15}
"""By `inspection_at`: roughly how often they come, where the box's rules give 1."""


class Normal:
    """Collects sets while it can afford to, and slims down as it nears the most fat tokens."""

    _whim = 0.6
    """The spread, in points, of the noise in its judgement, which keeps it from being predictable."""

    def __init__(self, seed: int | None = None) -> None:
        self._rng = Random(seed)

    def choose(self, observation: Observation) -> Move:
        seat = deciding_seat(observation)
        prospects = _Prospects(observation.view, seat, self._rival_weights(observation))
        return max(
            observation.legal_moves, key=lambda move: prospects.worth(move) + self._rng.gauss(0, self._whim)
        )

    def _rival_weights(self, observation: Observation) -> list[float]:
        piles = piles_after(observation.events, observation.view.players)
        return [sum(pile) for seat, pile in enumerate(piles) if seat != observation.seat]


class Easy(Normal):
    """Thinks as `Normal` does, but forgets all except the last round, and often just tries something."""

    _whim = 2.5
    _slips = 0.4

    def choose(self, observation: Observation) -> Move:
        considered = super().choose(observation)
        return self._rng.choice(observation.legal_moves) if self._rng.random() < self._slips else considered

    def _rival_weights(self, observation: Observation) -> list[float]:
        view, events = observation.view, observation.events
        lately = piles_after(events[recent(events) :], view.players)
        earlier = max(view.round - 2, 0) * _EATEN * len(view.coops) / view.players
        return [earlier + sum(pile) for seat, pile in enumerate(lately) if seat != observation.seat]


class _Prospects:
    """What each move is worth to one turkey, in points on the scale of the box's."""

    def __init__(self, view: View, seat: int, rival_weights: Sequence[float]) -> None:
        self.view = view
        self.rival_weights = sorted(rival_weights, reverse=True)
        self.pile = fed([0] * len(FEED_INDEX), view.piles[seat] or ())
        most_fat = max(fat for rival, fat in enumerate(view.fat) if rival != seat)
        fines_to_come = 1 + _INSPECTIONS[view.options.inspection_at] * view.cards_left / 14
        self.point, self.token = point_unit(view.options), token_unit(view.options)
        self.token_cost = 7 * _chance((view.fat[seat] - most_fat) / self.token / fines_to_come + 0.5)
        self.dearer = [(more - less) / self.token for more, less in pairwise((*view.options.fines, 0))]
        """What outweighing the heaviest rival adds to a fine, what outweighing the next adds, and so on."""

    def worth(self, move: Move) -> float:
        if isinstance(move, Eat):
            return self.worth_of_meal(move.feed)
        if isinstance(move, Diet):
            return self.worth_of_diet(move.feed)
        assert isinstance(move, Pick)
        assert self.view.diet is not None
        if move.coop is None:
            return self.worth_of_diet(self.view.diet)
        cards = self.view.coops[move.coop - 1]
        half = max(self.worth_of_meal(portion) for portion in portions(cards, len(cards) // 2))
        return (1 - _SHARED) * self.worth_of_meal(cards) + _SHARED * half

    def worth_of_meal(self, cards: Cards) -> float:
        return self.worth_of_pile(fed(self.pile, cards))

    def worth_of_diet(self, feed: str) -> float:
        if not self.pile[FEED_INDEX[feed]]:
            rebound = self.view.options.rebound / self.token
            return self.worth_of_pile(self.pile) - rebound * (1 + self.token_cost)
        slimmer = self.pile.copy()
        slimmer[FEED_INDEX[feed]] = 0
        return self.worth_of_pile(slimmer)

    def worth_of_pile(self, pile: Sequence[int]) -> float:
        rivals = zip(self.dearer, self.rival_weights, strict=False)
        tokens = sum(more * _chance((sum(pile) - 1 - weight) / 2) for more, weight in rivals)
        return score(pile, self.view.options) / self.point - self.token_cost * tokens * 2


def fed(pile: Sequence[int], cards: Cards) -> list[int]:
    """A pile's counts after eating these cards."""
    after = list(pile)
    for feed in cards:
        after[FEED_INDEX[feed]] += 1
    return after


def _chance(lead: float) -> float:
    return (1 + tanh(lead)) / 2

"""The `easy` and `normal` turkeys: rules of thumb, with no search."""

from collections.abc import Sequence
from math import tanh
from random import Random

from happytable.core.types import Move, Observation
from happytable.games.turkey.bots.appraisal import Appraisal, guessed_weight, of_coop
from happytable.games.turkey.bots.card_counting import deciding_seat, piles_after
from happytable.games.turkey.moves import Diet, Eat, Pick
from happytable.games.turkey.pieces import FEED_INDEX, Cards, portions, score
from happytable.games.turkey.views import View, recent


class Normal:
    """Collects sets while it can afford to, and slims down as it nears the most fat tokens."""

    whim = 0.6
    """The spread, in points, of the noise in its judgement, which keeps it from being predictable."""

    def __init__(self, seed: int | None = None) -> None:
        self._rng = Random(seed)

    def choose(self, observation: Observation) -> Move:
        seat = deciding_seat(observation)
        prospects = _Prospects(observation.view, seat, self._rival_weights(observation))
        return max(
            observation.legal_moves, key=lambda move: prospects.worth(move) + self._rng.gauss(0, self.whim)
        )

    def _rival_weights(self, observation: Observation) -> list[float]:
        piles = piles_after(observation.events, observation.view.players)
        return [sum(pile) for seat, pile in enumerate(piles) if seat != observation.seat]


class Easy(Normal):
    """Thinks as `Normal` does, but forgets all except the last round, and often just tries something."""

    whim = 2.5
    slips = 0.4

    def choose(self, observation: Observation) -> Move:
        considered = super().choose(observation)
        return self._rng.choice(observation.legal_moves) if self._rng.random() < self.slips else considered

    def _rival_weights(self, observation: Observation) -> list[float]:
        view, events = observation.view, observation.events
        lately = piles_after(events[recent(events) :], view.players)
        earlier = guessed_weight(max(view.round - 2, 0), view.options, view.players)
        return [earlier + sum(pile) for seat, pile in enumerate(lately) if seat != observation.seat]


class _Prospects:
    """What each move is worth to one turkey."""

    def __init__(self, view: View, seat: int, rival_weights: Sequence[float]) -> None:
        self.view = view
        self.pile = fed([0] * len(FEED_INDEX), view.piles[seat] or ())
        fat_lead = view.fat[seat] - max(fat for rival, fat in enumerate(view.fat) if rival != seat)
        heaviest_first = sorted(rival_weights, reverse=True)
        self.appraisal = Appraisal(view.options, view.cards_left, fat_lead, heaviest_first, tanh)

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
        return float(of_coop(self.worth_of_meal(cards), half))

    def worth_of_meal(self, cards: Cards) -> float:
        return self.worth_of_pile(fed(self.pile, cards))

    def worth_of_diet(self, feed: str) -> float:
        if not self.pile[FEED_INDEX[feed]]:
            return self.worth_of_pile(self.pile) - float(self.appraisal.rebound_cost)
        slimmer = self.pile.copy()
        slimmer[FEED_INDEX[feed]] = 0
        return self.worth_of_pile(slimmer)

    def worth_of_pile(self, pile: Sequence[int]) -> float:
        return float(self.appraisal.of_pile(score(pile, self.view.options), sum(pile)))


def fed(pile: Sequence[int], cards: Cards) -> list[int]:
    """A pile's counts after eating these cards."""
    after = list(pile)
    for feed in cards:
        after[FEED_INDEX[feed]] += 1
    return after

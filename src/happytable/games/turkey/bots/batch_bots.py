"""The `random`, `easy` and `normal` turkeys over a batch. A test holds their judgement to simple.py's.

A coop may hold at most two feeds, as in the learning environments.
"""

from collections.abc import Sequence

import numpy as np

from happytable.games.turkey import packed
from happytable.games.turkey.batch import Batch, Meal, first_share
from happytable.games.turkey.bots.appraisal import Appraisal, guessed_weight, of_coop
from happytable.games.turkey.bots.simple import Easy, Normal
from happytable.games.turkey.pieces import FEEDS
from happytable.support.arrays import Array

LEVELS = {"random": (1.0, 1.0), "easy": (Easy.whim, Easy.slips), "normal": (Normal.whim, 0.0)}
"""Each one's whim, and how often it slips."""


class BatchBots:
    """Each method takes games, and for each of them the seat that is to choose."""

    def __init__(self, batch: Batch, levels: Sequence[str]) -> None:
        self._batch = batch
        self._whim, self._slips = np.array([LEVELS[level] for level in levels], np.float32).T
        self._forgets = np.array([level == "easy" for level in levels])
        self._round = np.zeros(batch.size, np.int32)
        self._began_with = np.zeros((2, len(FEEDS), batch.players, batch.size), np.int8)
        """The piles when the last round began, and when this one did."""

    def begin_round(self, games: Array) -> None:
        batch = self._batch
        self._round[games] = np.where(
            batch.cards_left[games] == batch.options.deck_size, 1, self._round[games] + 1
        )
        piles = packed.counts(batch.piles[:, games])
        self._began_with[..., games] = np.minimum(self._began_with[1][..., games], piles), piles

    def choose(self, worth: Array, seats: Array, rng: np.random.Generator) -> Array:
        """The index of a move. `worth` is shaped (moves, games), and is -inf where there is no move."""
        slipping = rng.random(len(seats)) < self._slips[seats]
        judged = np.where(slipping & np.isfinite(worth), 0, worth)
        chosen: Array = (judged + self._whim[seats] * rng.standard_normal(worth.shape, np.float32)).argmax(
            axis=0
        )
        return chosen

    def diets(self, games: Array, seats: Array) -> Array:
        """The worth of naming each feed."""
        feeds = np.arange(len(FEEDS))[:, None]
        worth = self._prospects(games, seats).of_diet(feeds)
        return np.where(feeds == self._batch.last_diet[games], -np.inf, worth)

    def picks(self, games: Array, seats: Array) -> Array:
        """The worth of each coop, and then of "?"."""
        prospects, coops = self._prospects(games, seats), self._batch.coops[:, games]
        half = prospects.of_portions(coops, packed.size(coops) >> 1).max(axis=0)
        return np.vstack(
            [of_coop(prospects.of_meal(coops), half), prospects.of_diet(self._batch.diet[games])]
        )

    def portions(self, games: Array, meal: Meal) -> Array:
        """The worth of each portion, from the one with the fewest cards of the coop's first feed."""
        return self._prospects(games, meal.seat).of_portions(meal.cards, meal.size)

    def _prospects(self, games: Array, seats: Array) -> "_Prospects":
        batch, own = self._batch, (seats, np.arange(len(games)))
        piles, fat = batch.piles[:, games], batch.fat[:, games]
        weights = packed.size(piles).astype(np.float32)
        if self._forgets.any():
            forgotten = np.minimum(self._began_with[0][..., games], packed.counts(piles)).sum(axis=0)
            guess = guessed_weight(np.maximum(self._round[games] - 2, 0), batch.options, batch.players)
            weights += self._forgets[seats] * (guess - forgotten)
        own_fat, fat[own], weights[own] = fat[own], -1, -1
        heaviest_first = list(np.sort(weights, axis=0)[:0:-1])
        cards_left, lead = batch.cards_left[games], own_fat - fat.max(axis=0)
        return _Prospects(
            batch, piles[own], Appraisal(batch.options, cards_left, lead, heaviest_first, np.tanh)
        )


class _Prospects:
    def __init__(self, batch: Batch, pile: Array, appraisal: Appraisal) -> None:
        self._options = batch.options
        self._pile = pile
        self._appraisal = appraisal

    def of_meal(self, cards: Array) -> Array:
        pile = self._pile + cards
        worth: Array = self._appraisal.of_pile(packed.score(pile, self._options), packed.size(pile))
        return worth

    def of_diet(self, feed: Array) -> Array:
        shed = packed.count_of(self._pile, feed)
        worth: Array = self.of_meal(-shed * packed.CARD[feed]) - (shed == 0) * self._appraisal.rebound_cost
        return worth

    def of_portions(self, cards: Array, size: Array) -> Array:
        """Along a new first axis."""
        # An empty coop has no first feed, so it is given a card, of which none is taken.
        share = first_share(np.where(cards, cards, packed.CARD[0]), size)
        other = share.rest // np.maximum(packed.size(share.rest), 1)
        counts = [share.least + more for more in range((share.most - share.least).max(initial=0) + 1)]
        meals = [count * packed.CARD[share.feed] + (size - count) * other for count in counts]
        return np.where(np.array(counts) <= share.most, self.of_meal(np.array(meals)), -np.inf)

"""Thousands of games of turkey at once, over arrays.

This is the project's only second copy of any rule; a test holds it to rules.py move for move. Moves are
trusted to be legal. Each method takes `games`, the indices to act on. Arrays put the seat or coop first and
the game last. Feeds and coops count from 0 here, and heaps of cards are packed (see packed.py).
"""

from collections.abc import Callable
from copy import copy
from typing import NamedTuple, Self

import numpy as np

from happytable.games.turkey import packed
from happytable.games.turkey.pieces import FEEDS, LAST_CARDS, Options
from happytable.support.arrays import Array

DIET, PICK, EAT, OVER = range(4)
SLAUGHTER_CARD = NO_FEED = len(FEEDS)

# A place in the queue for meals is one number, which sorts by coop, then weight, then nearness.
_COOP_SHIFT, _WEIGHT_SHIFT, _NEARNESS = 10, 3, 7


class Meal(NamedTuple):
    """A portion to choose: `size` of the coop's `cards`."""

    seat: Array
    coop: Array
    cards: Array
    size: Array


class Share(NamedTuple):
    """How many cards of a heap's first feed a portion can have, the `rest` of the heap making it up."""

    feed: Array
    least: Array
    most: Array
    rest: Array


def first_share(cards: Array, size: Array) -> Share:
    feed = packed.first_feed(cards)
    count = packed.count_of(cards, feed)
    rest = cards - count * packed.CARD.take(feed)
    return Share(feed, np.maximum(size - packed.size(rest), 0), np.minimum(size, count), rest)


def _cards_of_one_feed(cards: Array, size: Array) -> Array:
    """For heaps of one feed."""
    some: Array = cards // np.maximum(packed.size(cards), 1) * size
    return some


class Batch:
    def __init__(self, players: int, options: Options, size: int) -> None:
        def zeros(*shape: int) -> Array:
            return np.zeros((*shape, size), np.int32)

        self.players = players
        self.options = options
        self.size = size
        self.question_mark = options.coops
        """The pick after the last coop."""
        self.pick_count = options.coops + 1
        self.deck = np.zeros((size, options.deck_size), np.int8)
        self.phase = zeros() + OVER
        self.cards_left = zeros()
        self.undealt = zeros()
        self.farmer = zeros()
        self.diet = zeros()
        self.last_diet = zeros()
        self.coops = zeros(options.coops)
        self.piles = zeros(players)
        self.fat = zeros(players)
        self.picks = zeros(players)
        self._queue = zeros(players + 1) + (self.question_mark << _COOP_SHIFT)
        self._turn = zeros()
        self._seats = np.arange(players, dtype=np.int32)[:, None]
        self._twice_round = np.tile(np.arange(players), 2)
        """Looking a seat up here is several times quicker than taking a remainder."""

    def select(self, games: Array) -> Self:
        """A new batch of copies of these games, which may repeat."""
        chosen = copy(self)
        for name, values in vars(self).items():
            if isinstance(values, np.ndarray) and name not in ("_seats", "_twice_round"):
                setattr(chosen, name, values.take(games, axis=0 if name == "deck" else -1))
        chosen.size = len(games)
        return chosen

    def in_phase(self, phase: int) -> Array:
        return np.flatnonzero(self.phase == phase)

    # Set-up.

    def shuffle_and_start(self, games: Array, rng: np.random.Generator) -> None:
        cards = np.repeat(np.arange(len(FEEDS), dtype=np.int8), self.options.feed_cards)
        feed = np.broadcast_to(cards, (len(games), len(cards)))
        self.start(games, shuffled_deck(feed, rng), rng.integers(self.players, size=len(games)))

    def start(self, games: Array, deck: Array, first: Array) -> None:
        self.deck[games] = deck
        self.farmer[games] = first
        self.phase[games] = DIET
        self.cards_left[games] = self.options.deck_size
        self.undealt[games] = packed.pack(FEEDS) * self.options.feed_cards
        self.diet[games] = self.last_diet[games] = NO_FEED
        for row in (*self.coops, *self.piles, *self.fat):
            row[games] = 0

    # Weight and nearness.

    def nearness(self, games: Array) -> Array:
        """By seat: 0 for the turkey on duty, and so on clockwise."""
        steps: Array = self._seats - self.farmer[games]
        steps += self.players * (steps < 0).astype(np.int32)
        return steps

    def _seat(self, games: Array, nearness: Array) -> Array:
        seat: Array = self._twice_round.take(self.farmer[games] + nearness)
        return seat

    def fines(self, games: Array) -> Array:
        """By seat: the fat tokens that a weighing would hand out now."""
        return self.to_the_heaviest(games, self.options.fines)

    def _fine(self, games: Array) -> None:
        self.fat.ravel()[self._seats * self.size + games] += self.fines(games)

    def to_the_heaviest(self, games: Array, amounts: tuple[int, ...]) -> Array:
        """By seat: the first amount for the heaviest, the second for the next, and so on."""
        heft = (packed.size(self.piles.take(games, axis=1)) << _WEIGHT_SHIFT) - self.nearness(games) + 8
        given: Array = np.zeros_like(heft)
        for amount in amounts:
            heaviest = heft == heft.max(axis=0)
            given += np.int32(amount) * heaviest
            heft *= ~heaviest
        return given

    def _lightness(self, games: Array) -> Array:
        order: Array = (packed.size(self.piles.take(games, axis=1)) << _WEIGHT_SHIFT) + self.nearness(games)
        return order

    # 1 and 2. The diet and the deal.

    def name_diet(self, games: Array, feed: Array) -> None:
        self.diet[games] = feed
        self.phase[games] = PICK
        dealing = games
        for coop in range(self.options.coops):
            dealing, inspected = self._deal(dealing, coop)
            if self.options.refill_inspected:
                self._deal(inspected, coop)
                dealing = dealing[self.phase[dealing] != OVER]
        if len(dealing) < len(games):
            self._fine(games[self.phase[games] == OVER])

    def _deal(self, games: Array, coop: int) -> tuple[Array, Array]:
        """Returns the games that go on, and those of them that were inspected."""
        left = self.cards_left[games]
        self.cards_left[games] = left - 1
        feed = self.deck.ravel()[(games + 1) * self.options.deck_size - left]
        ended = feed == SLAUGHTER_CARD
        if ended.any():
            self.phase[games[ended]] = OVER
            games, feed = games[~ended], feed[~ended]
        card = packed.CARD.take(feed)
        np.subtract.at(self.undealt, games, card)
        cards = self.coops[coop][games] + card
        self.coops[coop][games] = cards
        inspected = games[packed.variety(cards) == self.options.inspection_at]
        if len(inspected):
            self._inspect(inspected, coop)
        return games, inspected

    def _inspect(self, games: Array, coop: int) -> None:
        self._fine(games)
        lightest = self._seat(games, self._lightness(games).min(axis=0) & _NEARNESS)
        self.piles.ravel()[lightest * self.size + games] += self.coops[coop][games]
        self.coops[coop][games] = 0

    # 3 and 4. Picks, diets and meals.

    def pick(self, games: Array, picks: Array) -> None:
        """Everyone's picks at once, by seat."""
        self.reveal(games, picks)
        self.eat_until_a_choice(games)

    def reveal(self, games: Array, picks: Array) -> None:
        """The first half of `pick`."""
        for seat, row in enumerate(picks):
            self.picks[seat][games] = row
        seats, among = np.divmod(np.flatnonzero(picks == self.question_mark), max(len(games), 1))
        self._go_on_diet(games[among], seats)
        self.queue_up(games, picks)

    def _go_on_diet(self, games: Array, seats: Array) -> None:
        places, feed = seats * self.size + games, self.diet[games]
        shed = packed.count_of(self.piles.ravel()[places], feed)
        self.piles.ravel()[places] -= shed * packed.CARD.take(feed)
        self.fat.ravel()[places[shed == 0]] += self.options.rebound

    def queue_up(self, games: Array, coops: Array) -> None:
        """Line up the turkeys that have yet to eat; `coops` is `question_mark` for the others."""
        queue = list((coops.astype(np.int32) << _COOP_SHIFT) + self._lightness(games))
        # For so few rows, exchanging neighbours is several times quicker than np.sort.
        for end in reversed(range(self.players)):
            for at in range(end):
                queue[at : at + 2] = np.minimum(*queue[at : at + 2]), np.maximum(*queue[at : at + 2])
            self._queue[end][games] = queue[end]
        self._turn[games] = 0
        self.phase[games] = EAT

    def _next_eater(self, games: Array) -> tuple[Array, Array, Array]:
        """Its seat, its coop, and whether it is the last there."""
        places = self._turn[games] * self.size + games
        queue = self._queue.ravel()
        eater = queue[places]
        coop = eater >> _COOP_SHIFT
        following = queue.take(places + self.size, mode="clip")
        return self._seat(games, eater & _NEARNESS), coop, (following >> _COOP_SHIFT) != coop

    def eat_until_a_choice(self, games: Array) -> None:
        fed = [games[:0]]
        while len(games):
            seat, coop, last = self._next_eater(games)
            cards = self.coops.ravel().take(coop * self.size + games, mode="clip")
            done = coop == self.question_mark
            fed.append(games[done])
            eating = np.flatnonzero(~done & (last | (packed.variety(cards) < 2)))
            games, cards = games[eating], cards[eating]
            sharing = np.flatnonzero(~last[eating])
            shared = cards[sharing]
            cards[sharing] = _cards_of_one_feed(shared, (packed.size(shared) + 1) >> 1)
            self.swallow(games, seat[eating], coop[eating], cards)
        self._pass_the_farmer(np.concatenate(fed))

    def yet_to_eat(self, games: Array) -> Array:
        """By seat, for games in the EAT phase."""
        queue = self._queue[: self.players, games]
        hungry = np.zeros(queue.shape, bool)
        waiting = (self._seats >= self._turn[games]) & (queue >> _COOP_SHIFT != self.question_mark)
        hungry[self._seat(games, queue & _NEARNESS), np.arange(len(games))] = waiting
        return hungry

    def meal(self, games: Array) -> Meal:
        """For games in the EAT phase."""
        seat, coop, _ = self._next_eater(games)
        cards = self.coops.ravel()[coop * self.size + games]
        return Meal(seat, coop, cards, (packed.size(cards) + 1) >> 1)

    def portion(self, meal: Meal, choose: Callable[[Share], Array]) -> Array:
        """`choose` says how many cards to take of each feed but the last that a coop can hold."""
        cards, size, taken = meal.cards, meal.size, np.zeros_like(meal.cards)
        for _ in range(self.options.inspection_at - 2):
            share = first_share(cards, size)
            count = choose(share)
            cards, size, taken = share.rest, size - count, taken + count * packed.CARD.take(share.feed)
        portion: Array = taken + _cards_of_one_feed(cards, size)
        return portion

    def eat(self, games: Array, meal: Meal, portion: Array) -> None:
        self.swallow(games, meal.seat, meal.coop, portion)
        self.eat_until_a_choice(games)

    def swallow(self, games: Array, seat: Array, coop: Array, cards: Array) -> None:
        np.add.at(self.piles.ravel(), seat * self.size + games, cards)
        np.subtract.at(self.coops.ravel(), coop * self.size + games, cards)
        np.add.at(self._turn, games, np.int32(1))

    # 5. The farmer moves on.

    def _pass_the_farmer(self, games: Array) -> None:
        self.farmer[games] = self._seat(games, np.ones(1, np.intp))
        self.last_diet[games] = self.diet[games]
        self.diet[games] = NO_FEED
        self.phase[games] = DIET

    # The end.

    def outcome(self, games: Array, fat: Array) -> tuple[Array, Array, Array]:
        """By seat, given the final fat: whether slaughtered, the score, and the share of the win."""
        piles = self.piles.take(games, axis=1)
        by_weight = self.options.slaughter_tie == "heaviest"
        doom = (fat << 10) + by_weight * (packed.size(piles) << 3) - self.nearness(games)
        slaughtered = doom == doom.max(axis=0)
        scores = np.where(slaughtered, 0, packed.score(piles, self.options))
        winners = (scores == scores.max(axis=0)) & ~slaughtered
        return slaughtered, scores, winners / winners.sum(axis=0)

    def result(self, games: Array) -> tuple[Array, Array, Array]:
        """The `outcome` of games that are over."""
        return self.outcome(games, self.fat.take(games, axis=1))


def shuffled_deck(feed: Array, rng: np.random.Generator) -> Array:
    """Each row of feed cards shuffled, with the slaughter card among the last nine."""
    games, cards = feed.shape
    deck = np.empty((games, cards + 1), np.int8)
    # Sorting by a random key, with the feed in the lowest bits, is three times as quick as `rng.permuted`.
    lots = rng.integers(2**28, size=feed.shape, dtype=np.int32) << 3 | feed
    lots.sort(axis=1)
    deck[:, :-1] = lots & 7
    rows, place = np.arange(games), cards - rng.integers(min(LAST_CARDS, cards + 1), size=games)
    deck[:, -1] = deck[rows, place]
    deck[rows, place] = SLAUGHTER_CARD
    return deck


def random_diets(batch: Batch, games: Array, rng: np.random.Generator) -> Array:
    last = batch.last_diet[games]
    feed = (rng.random(len(games)) * (len(FEEDS) - (last != NO_FEED))).astype(np.int32)
    legal: Array = feed + (feed >= last)
    return legal


def random_portions(batch: Batch, meal: Meal, rng: np.random.Generator) -> Array:
    return batch.portion(meal, lambda share: rng.integers(share.least, share.most + 1, dtype=np.int32))


def play_at_random(batch: Batch, rng: np.random.Generator) -> int:
    """Play fresh games to their ends with random moves, and count the decisions."""
    decisions = 0
    while len(games := batch.in_phase(DIET)):
        batch.name_diet(games, random_diets(batch, games, rng))
        picking = batch.in_phase(PICK)
        batch.pick(
            picking, rng.integers(batch.pick_count, size=(batch.players, len(picking)), dtype=np.int32)
        )
        decisions += len(games) + batch.players * len(picking)
        while len(games := batch.in_phase(EAT)):
            meal = batch.meal(games)
            batch.eat(games, meal, random_portions(batch, meal, rng))
            decisions += len(games)
    return decisions

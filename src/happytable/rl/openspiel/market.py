"""The market as a sequential game: hands are dealt card by card, and a lot says who moves next in a race."""

from collections import Counter
from math import comb
from random import Random
from typing import Any

from happytable.core.types import Move
from happytable.games.market import encoding
from happytable.games.market.game import MARKET
from happytable.games.market.pieces import (
    CARD_INDEX,
    CARDS,
    DECK,
    INGREDIENTS,
    Setup,
    can_open,
    deck_without,
    hand_sizes,
)
from happytable.rl.openspiel.sequential import Odds, SequentialPlay


class SequentialMarket(SequentialPlay):
    """The set-up is the first player, any ingredient left out, then the hands from the first player's on."""

    game = MARKET
    outcomes = len(CARDS)

    @staticmethod
    def max_length(options: Any) -> int:
        # Each card leaves play once, with a clearance and a gift at most, after passes that a gift repeats.
        return len(DECK) * (3 + 5)

    def __init__(self, players: int, options: Any) -> None:
        super().__init__(players, options)
        self._preamble = 1 + options.kids
        self._drawn: int | None = None

    def _without(self) -> str | None:
        return INGREDIENTS[self.history[1]] if self.options.kids else None

    def _sizes(self) -> list[int]:
        return hand_sizes(len(deck_without(self._without(), self.options)), self.players, 0)

    def odds(self) -> Odds:
        if self.play is not None:
            seats = [] if self.mover() is not None else self.game.contenders(self.play.state)
            return [(seat, 1 / len(seats)) for seat in seats]
        if len(self.history) >= self._preamble:
            return self._odds_of_cards()
        return (
            [(index, 1 / len(INGREDIENTS)) for index in range(len(INGREDIENTS))]
            if self.history
            else self.odds_of_seats()
        )

    def _odds_of_cards(self) -> Odds:
        dealt = tuple(CARDS[index] for index in self.history[self._preamble :])
        left = Counter(deck_without(self._without(), self.options)) - Counter(dealt)
        # In place of dealing again, weigh each card by the chance that the first hand can still open.
        can_still_open = 1.0
        if not can_open(dealt):
            draws, pairs = self._sizes()[0] - len(dealt) - 1, sum(len(card) == 2 for card in left)
            can_still_open = 1 - comb(left.total() - 1 - pairs, draws) / comb(left.total() - 1, draws)
        weights = {
            CARD_INDEX[card]: count * (1 if len(card) == 2 else can_still_open)
            for card, count in left.items()
        }
        total = sum(weights.values())
        return [(index, weight / total) for index, weight in sorted(weights.items()) if weight]

    def mover(self) -> int | None:
        seats = self.game.contenders(self.play.state) if self.play else []
        return seats[0] if len(seats) == 1 else self._drawn

    def apply_chance(self, outcome: int) -> None:
        if self.play is not None:
            self._drawn = outcome
            return
        dealt = [*self.history, outcome][self._preamble :]
        if dealt and len(dealt) == sum(self._sizes()):
            cards, first = iter(dealt), self.history[0]
            hands = [
                tuple(CARDS[i] for i in sorted(next(cards) for _ in range(size))) for size in self._sizes()
            ]
            self.begin(
                Setup(first, tuple(hands[seat - first] for seat in range(self.players)), self._without())
            )

    def make(self, move: Move) -> None:
        super().make(move)
        self._drawn = None

    def name_outcome(self, outcome: int) -> str:
        if self.play is None and len(self.history) >= self._preamble:
            return f"deal {'+'.join(CARDS[outcome])}"
        if self.play is None and self.history and outcome < len(INGREDIENTS):
            return f"without {INGREDIENTS[outcome]}"
        return f"P{outcome} is first"

    def resample_history(self, seat: int, rng: Random) -> list[int]:
        other = SequentialMarket(self.players, self.options)
        for action in self.history[: self._preamble]:
            other.apply(action)
        if self.play is None:
            # Nobody looks at a hand until the deal is done.
            while len(other.history) < len(self.history):
                other.apply(rng.choices(*zip(*other.odds(), strict=True))[0])
            return other.history
        sampled = self.sample(seat, rng)
        for step in range(self.players):
            for card in sampled.setup.hands[(self.history[0] + step) % self.players]:
                other.apply(CARD_INDEX[card])
        view = self.game.view(sampled.state, seat)
        for move in sampled.moves:
            if other.mover() is None:
                other.apply(move.seat)
            other.apply(encoding.action_of(move, view))
        return other.history if self._drawn is None else [*other.history, self._drawn]

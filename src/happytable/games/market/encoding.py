"""The market as numbers, for learners. docs/rl.md has the tables; a change here needs a new VERSION."""

from collections.abc import Iterable

import numpy as np

from happytable.core.types import Move, Observation
from happytable.games.market.bots.hidden_hands import gifts_unseen_since
from happytable.games.market.moves import CardMove, Clear, Give
from happytable.games.market.pieces import BASKETS, CARD_INDEX, CARDS, INGREDIENTS, ORDER, Card, Options
from happytable.games.market.views import View
from happytable.support.arrays import Array

VERSION = 0
FIRST_CLEARANCE = len(CARDS)
PASS = FIRST_CLEARANCE + len(BASKETS)
FIRST_GIFT = PASS + 1
_PHASES = ("open", "race", "clear", "offer")


def check(options: Options) -> None:
    if options.singles:
        raise ValueError(
            f"options: market's encoding v{VERSION} cannot hold singles, "
            "since it has no numbers for one-ingredient cards"
        )


def action_count(players: int) -> int:
    """The last is "wait"."""
    return FIRST_GIFT + len(CARDS) * (players - 1) + 1


def observation_size(players: int) -> int:
    return len(_PHASES) + 1 + 2 * len(INGREDIENTS) + len(CARDS) * (players + 1) + 6 * players


def action_of(move: Move, view: View) -> int:
    if isinstance(move, Give):
        return FIRST_GIFT + ((move.to - move.seat) % view.players - 1) * len(CARDS) + CARD_INDEX[move.card]
    if isinstance(move, CardMove):
        return CARD_INDEX[move.card]
    return FIRST_CLEARANCE + ORDER[move.basket] if isinstance(move, Clear) else PASS


def encode(observation: Observation) -> Array:
    view: View = observation.view
    assert view.seat is not None
    seats = [(view.seat + step) % view.players for step in range(view.players)]
    numbers: list[int] = [*(view.phase == phase for phase in _PHASES), view.on_offer]
    numbers += [name in view.basket for name in INGREDIENTS] + [name == view.without for name in INGREDIENTS]
    numbers += _counts(view.hand or ())
    numbers += _counts([*view.offered, *(card for cards in view.bought for card in cards)])
    given = gifts_unseen_since(observation)
    for seat in seats[1:]:
        numbers += _counts(given[seat])
    for seat in seats:
        numbers += [view.hand_sizes[seat], view.scores[seat], view.passed[seat], view.owes_checkout[seat]]
        numbers += [seat == view.supplier, seat == view.actor]
    return np.array(numbers, np.uint8)


def _counts(cards: Iterable[Card]) -> list[int]:
    counts = [0] * len(CARDS)
    for card in cards:
        counts[CARD_INDEX[card]] += 1
    return counts

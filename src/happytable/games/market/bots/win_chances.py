"""Each shopper's chance of winning with every hand known, as learnt by training/market.py.

One network has learnt the cards and the scoring in the box. Another has learnt from games with one-ingredient
cards or a bonus for going out, and is told which. Neither is asked about the other's games.
"""

from collections.abc import Sequence

import numpy as np

from happytable.games.market.pieces import (
    BASKETS,
    CLEARANCE_CARD,
    ORDER,
    Card,
    Options,
    fits,
)
from happytable.games.market.rules import State
from happytable.support.arrays import Array, rivals_ranked, softmax, stack_features
from happytable.support.network import Network, Training, trained_network

_SIZE = np.array([len(card) for card in BASKETS], np.float32)
_LENGTHS = range(2, len(CLEARANCE_CARD) + 1)
_OF_LENGTH = np.array([length == _SIZE for length in _LENGTHS], np.float32).T
_FITS = {
    wild: np.array(
        [[fits(card, basket, Options(wild_clearance=wild)) for card in BASKETS] for basket in BASKETS],
        np.float32,
    )
    for wild in (False, True)
}

Snapshot = tuple[list[int], list[int], tuple[int, int, int, int]]


def training_for(options: Options) -> Training:
    return "box" if options == Options(options.wild_clearance, options.kids) else "house"


def snapshot(state: State) -> Snapshot:
    """What `features` needs of a position, which may then move on."""
    cards = [seat * len(BASKETS) + ORDER[card] for seat, hand in enumerate(state.hands) for card in hand]
    by_seat = state.scores + state.passed + state.owes_checkout
    supplier, actor = (-1 if seat is None else seat for seat in (state.supplier, state.actor))
    return cards, by_seat, (_basket_index(state.basket), supplier, actor, state.phase == "clear")


def _basket_index(basket: Card) -> int:
    return ORDER[basket] if basket else 0


def chances(states: Sequence[State], network: Network | None = None) -> Array:
    """Shaped (seats, positions), for positions of one game."""
    options = states[0].options
    network = network or trained_network("happytable.games.market.bots", training_for(options))
    estimate = network.chances(features([snapshot(state) for state in states], options, network.training))
    for index, state in enumerate(states):
        if state.result is not None:
            estimate[:, index] = 0
            estimate[state.result.winners, index] = 1 / len(state.result.winners)
    return estimate


def features(snapshots: Sequence[Snapshot], options: Options, training: Training) -> Array:
    cards, by_seat, table = zip(*snapshots, strict=True)
    scores, passed, owes = np.array(by_seat, np.float32).T.reshape(3, -1, len(snapshots))
    basket, supplier, actor, clearing = np.array(table).T
    players = len(scores)
    hands = _hands(cards, players)
    sizes, seats = hands.sum(axis=-1), np.arange(players)[:, None]
    racing = (seats != supplier) & (passed == 0) & (actor < 0)
    fitting = hands * _FITS[options.wild_clearance][basket]
    best_now = (fitting * _SIZE).max(axis=-1) * racing
    reach, follow = _reach(hands, fitting * racing[..., None], options)
    left = sizes - owes
    columns = [scores / 30, left / 12, left <= 0, left == 1, left == 2, left <= 4, left % 2, owes, passed]
    columns += [seats == supplier, seats == actor, clearing * (seats == actor), racing, best_now / 4]
    columns += [best_now > 0, (best_now > 0) / np.maximum((best_now > 0).sum(axis=0), 1), reach, follow]
    columns += [scores >= rivals_ranked(scores)[0], scores + best_now >= rivals_ranked(scores)[0]]
    for values, scale in ((scores, 8), (left, 6), (reach, 0.4)):
        columns += [(values - rival) / scale for rival in rivals_ranked(values)]
    columns += list(np.moveaxis(np.sqrt(hands @ _OF_LENGTH), -1, 0) / 2)
    columns += [
        np.log(np.maximum(left.min(axis=0), 1)) / 2,
        players - 4,
        options.kids,
        options.wild_clearance,
    ]
    if training == "house":
        columns += [options.singles, np.sqrt(hands @ (_SIZE == 1)) / 2]
        columns += _of_the_bonus(options.going_out_bonus, scores, best_now, left)
    return stack_features(columns, scores.shape)


def _of_the_bonus(bonus: int, scores: Array, best_now: Array, left: Array) -> list[Array | float]:
    best_rival, fewest = rivals_ranked(scores)[0], rivals_ranked(left)[2]
    # Each seat's score with its rough share of the bonus, which is larger the nearer it is to going out.
    hoped = scores + bonus * softmax(-left / (1 + left.min(axis=0).clip(0) / 4), axis=0)
    return [
        bonus / 10,
        scores + bonus >= best_rival,
        scores + bonus + best_now >= best_rival,
        *((hoped - rival) / 8 for rival in rivals_ranked(hoped)[:2]),
        bonus / 10 * np.tanh((fewest - left) / 3),
    ]


def _hands(cards: Sequence[list[int]], players: int) -> Array:
    """A count of each card, shaped (seats, positions, cards)."""
    width = players * len(BASKETS)
    places = np.concatenate(cards) + width * np.repeat(np.arange(len(cards)), [len(each) for each in cards])
    counted = np.bincount(places.astype(np.intp), minlength=width * len(cards)).astype(np.float32)
    return counted.reshape(len(cards), players, len(BASKETS)).transpose(1, 0, 2)


def _reach(hands: Array, playable: Array, options: Options) -> tuple[Array, Array]:
    """How often each hand can answer a rival's card: any that they hold, and one that they could buy now."""
    answers = np.minimum(hands @ _FITS[options.wild_clearance].T, 1)
    shares = []
    for cards in (hands, playable):
        rivals = (cards.sum(axis=0) - cards) * _SIZE
        shares.append((answers * rivals).sum(axis=-1) / np.maximum(rivals.sum(axis=-1), 1))
    return shares[0], shares[1]

"""Heaps of feed cards as single integers: four bits for each feed's count, and the total above them.

Adding two heaps is then one addition, and a pile's weight one shift.
"""

from collections.abc import Iterable

import numpy as np

from happytable.games.turkey.pieces import FEED_INDEX, FEEDS, Options, card_points
from happytable.support.arrays import Array

_SHIFTS = 4 * np.arange(len(FEEDS), dtype=np.int32)
_TOTAL = 4 * len(FEEDS)
_ONE_EACH = 0x11111
_SORTING_FIVE = ((0, 3), (1, 4), (0, 2), (1, 3), (0, 1), (2, 4), (1, 2), (3, 4), (2, 3))
"""The exchanges that sort any five rows, which is far quicker than np.sort across them."""
CARD: Array = (1 << _SHIFTS) + (1 << _TOTAL)
"""One card of each feed."""


def pack(cards: Iterable[str]) -> int:
    return sum(int(CARD[FEED_INDEX[feed]]) for feed in cards)


def counts(heaps: Array) -> Array:
    """Each feed's count, along a new first axis."""
    return (heaps >> _SHIFTS.reshape(-1, *[1] * heaps.ndim)).astype(np.int8) & 15


def count_of(heaps: Array, feed: Array) -> Array:
    count: Array = (heaps >> (4 * feed)) & 15
    return count


def size(heaps: Array) -> Array:
    return heaps >> _TOTAL


def feeds_in(heaps: Array) -> Array:
    """A bit for each feed that is present."""
    folded = heaps | (heaps >> 2)
    present: Array = (folded | (folded >> 1)) & _ONE_EACH
    return present


def variety(heaps: Array) -> Array:
    different: Array = np.bitwise_count(feeds_in(heaps))
    return different


def first_feed(heaps: Array) -> Array:
    """For heaps that are not empty."""
    present = feeds_in(heaps)
    first: Array = (np.bitwise_count((present & -present) - 1) >> 2).astype(np.int32)
    return first


def score(heaps: Array, options: Options) -> Array:
    """As `pieces.score`."""
    each = list(counts(heaps))
    for one, other in _SORTING_FIVE:
        each[one], each[other] = np.maximum(each[one], each[other]), np.minimum(each[one], each[other])
    points = np.zeros(heaps.shape, np.int32)
    for worth, count in zip(card_points(options.set_points), each, strict=True):
        points += np.int16(worth) * count
    return points


def next_card_points(held: Array, options: Options) -> Array:
    """For `counts`: what one more card of each feed would add. It joins a set of all the commoner feeds."""
    commoner = (held[:, None] < held[None]).sum(axis=1, dtype=np.int8)
    worth: Array = np.array(card_points(options.set_points), np.int16).take(commoner)
    return worth

"""Heaps of feed cards as single integers: four bits for each feed's count, and the total above them.

Adding two heaps is then one addition, and a pile's weight one shift.
"""

from collections.abc import Iterable

import numpy as np

from happytable.games.turkey.pieces import FEED_INDEX, FEEDS
from happytable.support.arrays import Array

_SHIFTS = 4 * np.arange(len(FEEDS), dtype=np.int32)
_TOTAL = 4 * len(FEEDS)
_ONE_EACH = 0x11111
CARD: Array = (1 << _SHIFTS) + (1 << _TOTAL)
"""One card of each feed."""


def pack(cards: Iterable[str]) -> int:
    return sum(int(CARD[FEED_INDEX[feed]]) for feed in cards)


def counts(heaps: Array) -> Array:
    """Each feed's count, along a new first axis."""
    return ((heaps >> _SHIFTS.reshape(-1, *[1] * heaps.ndim)) & 15).astype(np.int8)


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


def first_and_last_feed(heaps: Array) -> tuple[Array, Array]:
    """For heaps of one or two feeds."""
    present = feeds_in(heaps)
    lowest = present & -present
    highest = np.maximum(present - lowest, lowest)
    first, last = (np.bitwise_count(np.maximum(bit - 1, 0)) >> 2 for bit in (lowest, highest))
    return first.astype(np.int32), last.astype(np.int32)


def score(heaps: Array) -> Array:
    """A card scores 1, and 1 more for each pair that it forms with another feed in its set."""
    each = counts(heaps)
    points = size(heaps)
    for feed in range(1, len(FEEDS)):
        points += np.minimum(each[:feed], each[feed]).sum(axis=0, dtype=np.int8)
    return points

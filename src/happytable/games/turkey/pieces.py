"""The cards, the options and the set-up."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import combinations, compress
from random import Random
from typing import Any, Literal

import msgspec

from happytable.core.game import read_seat, shuffled
from happytable.core.words import quote, read_word

FEEDS = ("cake", "candy", "corn", "beer", "chocolate")
FEED_INDEX = {feed: index for index, feed in enumerate(FEEDS)}
SLAUGHTER = "slaughter"
COOPS = (1, 2, 3, 4, 5)
CARDS_PER_FEED = 14
DECK_SIZE = 71
LAST_CARDS = 9
"""The slaughter card is somewhere among this many at the bottom."""
SET_POINTS = (0, 1, 3, 6, 10, 15)

Cards = tuple[str, ...]
"""Feed cards, always in the order of FEEDS."""


class Options(msgspec.Struct, frozen=True, omit_defaults=True):
    refill_inspected: bool = False
    slaughter_tie: Literal["nearest", "heaviest"] = "nearest"
    open_piles: bool = False


class Setup(msgspec.Struct, frozen=True):
    first: int
    deck: tuple[str, ...]
    """Top card first."""


def deal(rng: Random, players: int, options: Options, first: int) -> Setup:
    deck = shuffled(FEEDS * CARDS_PER_FEED, rng)
    deck.insert(DECK_SIZE - 1 - rng.randrange(LAST_CARDS), SLAUGHTER)
    return Setup(first, tuple(deck))


def read_setup(fields: dict[str, Any], players: int, options: Options) -> Setup:
    first = read_seat(fields.get("first"), players, "first")
    cards = fields.get("deck")
    if not isinstance(cards, list | tuple):
        raise ValueError(f"deck must be a list of {DECK_SIZE} cards, not {quote(cards)}")
    if len(cards) != DECK_SIZE:
        raise ValueError(f"deck must have {DECK_SIZE} cards, not {len(cards)}")
    deck = tuple(read_word(card, (*FEEDS, SLAUGHTER), f"deck card {at}") for at, card in enumerate(cards, 1))
    counts = Counter(deck)
    for feed in FEEDS:
        if counts[feed] != CARDS_PER_FEED:
            raise ValueError(f"deck must have {CARDS_PER_FEED} {feed}, not {counts[feed]}")
    if SLAUGHTER not in deck[-LAST_CARDS:]:
        place = deck.index(SLAUGHTER) + 1
        raise ValueError(
            f"deck must have the slaughter card among its last {LAST_CARDS}, not as card {place}"
        )
    return Setup(first, deck)


def in_order(cards: Iterable[str]) -> Cards:
    return tuple(sorted(cards, key=FEED_INDEX.__getitem__))


def cards_of(counts: Sequence[int]) -> Cards:
    """A pile kept as a count of each feed, spread out as cards."""
    return sum(((feed,) * count for feed, count in zip(FEEDS, counts, strict=True)), ())


@cache
def with_card(cards: Cards, feed: str) -> Cards:
    return in_order((*cards, feed))


@cache
def without(cards: Cards, portion: Cards) -> Cards:
    return in_order((Counter(cards) - Counter(portion)).elements())


@cache
def portions(cards: Cards, size: int) -> tuple[Cards, ...]:
    """Each distinct way to take `size` of these cards."""
    return tuple(dict.fromkeys(combinations(cards, size)))


def sets_of(counts: Sequence[int]) -> list[Cards]:
    """A pile split into sets of different feeds, largest first."""
    return [tuple(compress(FEEDS, map(layer.__lt__, counts))) for layer in range(max(counts))]


def score(counts: Sequence[int]) -> int:
    """The points of `sets_of(counts)`: the n-th commonest feed is the n-th card of its sets, worth n."""
    return sum(rank * count for rank, count in enumerate(sorted(counts, reverse=True), start=1))

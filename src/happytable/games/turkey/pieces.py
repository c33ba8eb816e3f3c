"""The cards, the options and the set-up."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import compress, pairwise
from operator import mul
from random import Random
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

from happytable.core import options as core
from happytable.core.game import read_seat, shuffled
from happytable.core.words import quote, read_word

FEEDS = ("cake", "candy", "corn", "beer", "chocolate")
FEED_INDEX = {feed: index for index, feed in enumerate(FEEDS)}
SLAUGHTER = "slaughter"
COOPS = (1, 2, 3, 4, 5)
"""A house rule may leave out the last one or two."""
MAX_CARDS_PER_FEED = 14
LAST_CARDS = 9
"""The slaughter card is somewhere among this many at the bottom."""

Cards = tuple[str, ...]
"""Feed cards, always in the order of FEEDS."""
Tokens = Annotated[int, Meta(ge=0, le=5)]
Points = Annotated[int, Meta(ge=0, le=99)]


class Options(core.Options, frozen=True):
    """The defaults are the game in the box, and a record that leaves one out means it for ever."""

    refill_inspected: bool = False
    slaughter_tie: Literal["nearest", "heaviest"] = "nearest"
    open_piles: bool = False
    coops: Annotated[int, Meta(ge=3, le=len(COOPS))] = len(COOPS)
    inspection_at: Annotated[int, Meta(ge=2, le=4)] = 3
    """Different feeds in one coop."""
    fines: Annotated[tuple[Tokens, ...], Meta(min_length=1, max_length=3)] = (2, 1)
    """For the heaviest, the next, and so on."""
    rebound: Tokens = 2
    set_points: Annotated[tuple[Points, ...], Meta(min_length=5, max_length=5)] = (1, 3, 6, 10, 15)
    """For a set of 1 to 5."""
    feed_cards: Annotated[int, Meta(ge=6, le=MAX_CARDS_PER_FEED)] = MAX_CARDS_PER_FEED
    """Of each feed."""

    @property
    def deck_size(self) -> int:
        return len(FEEDS) * self.feed_cards + 1


BOX = Options()


class Setup(msgspec.Struct, frozen=True):
    first: int
    deck: tuple[str, ...]
    """Top card first."""


def shuffled_with_slaughter(feed: Sequence[str], rng: Random) -> list[str]:
    """A whole deck, or the rest of one from which the slaughter card has yet to be drawn."""
    deck = shuffled(feed, rng)
    deck.insert(len(deck) - rng.randrange(min(LAST_CARDS, len(deck) + 1)), SLAUGHTER)
    return deck


def deal(rng: Random, players: int, options: Options, first: int) -> Setup:
    return Setup(first, tuple(shuffled_with_slaughter(FEEDS * options.feed_cards, rng)))


def read_setup(fields: dict[str, Any], players: int, options: Options) -> Setup:
    first = read_seat(fields.get("first"), players, "first")
    cards, size = fields.get("deck"), options.deck_size
    if not isinstance(cards, list | tuple):
        raise ValueError(f"deck must be a list of {size} cards, not {quote(cards)}")
    if len(cards) != size:
        raise ValueError(f"deck must have {size} cards, not {len(cards)}")
    deck = tuple(read_word(card, (*FEEDS, SLAUGHTER), f"deck card {at}") for at, card in enumerate(cards, 1))
    counts = Counter(deck)
    for feed in FEEDS:
        if counts[feed] != options.feed_cards:
            raise ValueError(f"deck must have {options.feed_cards} {feed}, not {counts[feed]}")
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
    """Each distinct way to take `size` of these cards, starting with the most of the first feed."""
    if not 0 < size <= len(cards):
        return () if size else ((),)
    alike = cards.count(cards[0])
    return tuple(
        cards[:taken] + rest
        for taken in range(min(alike, size), -1, -1)
        for rest in portions(cards[alike:], size - taken)
    )


def sets_of(counts: Sequence[int]) -> list[Cards]:
    """A pile split into sets of different feeds, largest first."""
    return [tuple(compress(FEEDS, map(layer.__lt__, counts))) for layer in range(max(counts))]


@cache
def card_points(set_points: tuple[int, ...]) -> tuple[int, ...]:
    """What the first card of a set adds to its points, what the second adds, and so on."""
    return tuple(larger - smaller for smaller, larger in pairwise((0, *set_points)))


def score(counts: Sequence[int], options: Options) -> int:
    """The points of `sets_of(counts)`: the n-th commonest feed is the n-th card of its sets."""
    return sum(map(mul, card_points(options.set_points), sorted(counts, reverse=True)))

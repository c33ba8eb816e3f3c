"""The cards, what fits what, the options and the set-up."""

from collections import Counter
from functools import cache
from itertools import combinations
from random import Random
from typing import Annotated, Any, Literal

import msgspec

from happytable.core import options as core
from happytable.core.game import read_seat, shuffled
from happytable.core.words import quote, read_word, read_words

INGREDIENTS = ("bokchoy", "carrot", "apple", "fish", "milk", "flour")

Card = tuple[str, ...]
"""A card or a basket: its ingredients, always in the order of INGREDIENTS."""
Call = Literal["buy", "return", "swap"]

BASKETS: tuple[Card, ...] = tuple(each for size in range(1, 7) for each in combinations(INGREDIENTS, size))
CARDS = tuple(card for card in BASKETS if len(card) >= 2)
"""The 57 different cards in the box."""
SINGLES = tuple(card for card in BASKETS if len(card) == 1)
"""A house rule adds these, so that every basket is also a card."""
CARD_INDEX = {card: index for index, card in enumerate(CARDS)}
ORDER = {basket: index for index, basket in enumerate(BASKETS)}
CLEARANCE_CARD: Card = INGREDIENTS
DECK = (*CARDS, *[CLEARANCE_CARD] * 5)
FIRST_PLAYERS_EXTRA = 2


class Options(core.Options, frozen=True):
    """The defaults are the game in the box, and a record that leaves one out means it for ever."""

    wild_clearance: bool = False
    kids: bool = False
    singles: bool = False
    going_out_bonus: Annotated[int, msgspec.Meta(ge=0, le=20)] = 0


class Setup(msgspec.Struct, frozen=True, omit_defaults=True):
    first: int
    hands: tuple[tuple[Card, ...], ...]
    without: str | None = None
    """The ingredient left out of a children's game."""


def call_for(card: Card, basket: Card) -> tuple[Call, str] | None:
    """The one step from the basket to the card, and the ingredient it is named for, if one step does it."""
    more = [name for name in card if name not in basket]
    fewer = [name for name in basket if name not in card]
    match more, fewer:
        case [added], []:
            return "buy", added
        case [], [removed]:
            return "return", removed
        case [added], [_]:
            return "swap", added
    return None


CALLS = {basket: {card: call for card in BASKETS if (call := call_for(card, basket))} for basket in BASKETS}
"""For each basket, the cards one step from it."""


def fits(card: Card, basket: Card, options: Options) -> bool:
    return card in CALLS[basket] or (options.wild_clearance and card == CLEARANCE_CARD)


@cache
def follows(card: Card, options: Options) -> int:
    """How many of the box's cards leave a basket that this one fits, which is how easy it is to play."""
    return sum(fits(card, basket, options) for basket in DECK)


def deck_without(ingredient: str | None, options: Options) -> list[Card]:
    return [card for card in (SINGLES + DECK if options.singles else DECK) if ingredient not in card]


def hand_sizes(cards: int, players: int, first: int) -> list[int]:
    """Ruling: cards that do not divide evenly are set aside unseen."""
    each = (cards - FIRST_PLAYERS_EXTRA) // players
    return [each + FIRST_PLAYERS_EXTRA * (seat == first) for seat in range(players)]


def can_open(hand: tuple[Card, ...]) -> bool:
    return any(len(card) == 2 for card in hand)


def deal(rng: Random, players: int, options: Options, first: int) -> Setup:
    left_out = rng.choice(INGREDIENTS) if options.kids else None
    while True:
        deck = shuffled(deck_without(left_out, options), rng)
        sizes = hand_sizes(len(deck), players, first)
        hands = tuple(
            tuple(sorted([deck.pop() for _ in range(size)], key=ORDER.__getitem__)) for size in sizes
        )
        # Ruling: if the first player has no two-ingredient card, deal again.
        if can_open(hands[first]):
            return Setup(first, hands, left_out)


def read_basket(given: object, what: str = "basket") -> Card:
    names = read_words(given, INGREDIENTS, what)
    if names not in ORDER:
        raise ValueError(f"{what} must be 1 to 6 different ingredients, not {quote(given)}")
    return BASKETS[ORDER[names]]


def read_card(given: object, what: str = "card") -> Card:
    return read_basket(given, what)


def read_setup(fields: dict[str, Any], players: int, options: Options) -> Setup:
    first = read_seat(fields.get("first"), players, "first")
    left_out = fields.get("without")
    if options.kids:
        left_out = read_word(left_out, INGREDIENTS, "without")
    elif left_out is not None:
        raise ValueError("without belongs only to a children's game (option kids)")
    deck = deck_without(left_out, options)
    hands = _read_hands(fields.get("hands"), hand_sizes(len(deck), players, first))
    for card in Counter(card for hand in hands for card in hand) - Counter(deck):
        if card in SINGLES and not options.singles:
            raise ValueError(f"hands hold the one-ingredient card {card[0]}, which needs the option singles")
        raise ValueError(f"hands hold more of the card {'+'.join(card)} than the deck's {deck.count(card)}")
    if not can_open(hands[first]):
        raise ValueError("hands give the first player no two-ingredient card to open with")
    return Setup(first, hands, left_out)


def _read_hands(given: object, sizes: list[int]) -> tuple[tuple[Card, ...], ...]:
    if not isinstance(given, list | tuple) or len(given) != len(sizes):
        raise ValueError(f"hands must be a list of {len(sizes)} hands, one a seat")
    for seat, (hand, size) in enumerate(zip(given, sizes, strict=True)):
        if not isinstance(hand, list | tuple) or len(hand) != size:
            raise ValueError(f"hands must give seat {seat} a list of {size} cards")
    return tuple(
        tuple(read_card(card, f"a card in hands, seat {seat},") for card in hand)
        for seat, hand in enumerate(given)
    )

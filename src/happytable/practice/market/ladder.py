"""The ladder's levels, and what earns their stars. Progress is stored by number, so add levels at the end."""

import msgspec

from happytable.games.market.pieces import Call
from happytable.practice.market.baskets import CALL_KINDS, Difficulty

BASKETS_PER_LEVEL = 10
_BUY: tuple[Call, ...] = ("buy",)
_RETURN: tuple[Call, ...] = ("return",)
_SWAP: tuple[Call, ...] = ("swap",)


class Level(msgspec.Struct, frozen=True):
    chapter: str
    """Names what it teaches."""
    calls: tuple[Call, ...]
    difficulty: Difficulty


class Star(msgspec.Struct, frozen=True):
    """A run earns it by keeping within each of these."""

    wrong: int
    """The number of wrong cards in the whole run."""
    helped: int
    """Baskets at which the hand pointed out the answer."""
    median_ms: int | None


def _first_level(chapter: str, calls: tuple[Call, ...], sizes: tuple[int, ...]) -> Level:
    return Level(chapter, calls, Difficulty(4, 5, sizes, near_misses=0, one_size=True))


def _later_level(chapter: str, cards: int, ingredients: int, sizes: tuple[int, ...], near: int) -> Level:
    return Level(chapter, CALL_KINDS, Difficulty(cards, ingredients, sizes, near))


LEVELS = (
    _first_level("buy", _BUY, (1,)),
    _first_level("buy", _BUY, (1, 2)),
    _first_level("buy", _BUY, (2,)),
    _first_level("buy", _BUY, (2, 3)),
    _first_level("return", _RETURN, (3,)),
    _first_level("return", _RETURN, (3, 4)),
    _first_level("return", _RETURN, (4,)),
    _first_level("return", _BUY + _RETURN, (2, 3)),
    _first_level("swap", _SWAP, (2,)),
    _first_level("swap", _SWAP, (2, 3)),
    _first_level("swap", _SWAP, (3,)),
    _first_level("swap", CALL_KINDS, (2, 3)),
    _later_level("more_cards", 5, 5, (2, 3), 2),
    _later_level("more_cards", 6, 5, (2, 3), 2),
    _later_level("more_cards", 6, 5, (2, 3, 4), 4),
    _later_level("more_cards", 8, 5, (2, 3, 4), 4),
    _later_level("six", 6, 6, (2, 3), 2),
    _later_level("six", 8, 6, (2, 3, 4), 4),
    _later_level("six", 10, 6, (3, 4), 6),
    _later_level("six", 12, 6, (3, 4, 5), 8),
)
"""No hand has under four cards. With three, one blind run in 900 would earn a star."""


def stars_of(level: Level) -> list[Star]:
    """Only the third asks for speed."""
    quick_ms = 3000 + 400 * level.difficulty.cards
    return [Star(2, BASKETS_PER_LEVEL, None), Star(1, 2, None), Star(0, 0, quick_ms)]

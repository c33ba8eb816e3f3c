"""The ladder's levels, and what earns their stars. Progress is stored by number, so add levels at the end."""

import msgspec

from happytable.games.market.pieces import Call
from happytable.practice.market.baskets import CALL_KINDS, Difficulty

BASKETS_A_LEVEL = 10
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
    """Cards, in all."""
    helped: int
    """Baskets at which the hand pointed out the answer."""
    median_ms: int | None


def _level(
    chapter: str, calls: tuple[Call, ...], cards: int, ingredients: int, sizes: tuple[int, ...], near: int
) -> Level:
    return Level(chapter, calls, Difficulty(cards, ingredients, sizes, near))


LEVELS = (
    _level("buy", _BUY, 4, 5, (1,), 0),
    _level("buy", _BUY, 4, 5, (2,), 0),
    _level("buy", _BUY, 4, 5, (2, 3), 1),
    _level("buy", _BUY, 4, 5, (2, 3), 3),
    _level("return", _RETURN, 4, 5, (3,), 0),
    _level("return", _RETURN, 4, 5, (3, 4), 1),
    _level("return", _RETURN, 4, 5, (3, 4), 3),
    _level("return", _BUY + _RETURN, 4, 5, (2, 3), 2),
    _level("swap", _SWAP, 4, 5, (2,), 0),
    _level("swap", _SWAP, 4, 5, (2, 3), 1),
    _level("swap", _SWAP, 4, 5, (3,), 3),
    _level("swap", CALL_KINDS, 4, 5, (2, 3), 2),
    _level("more_cards", CALL_KINDS, 5, 5, (2, 3), 2),
    _level("more_cards", CALL_KINDS, 6, 5, (2, 3), 2),
    _level("more_cards", CALL_KINDS, 6, 5, (2, 3, 4), 4),
    _level("more_cards", CALL_KINDS, 8, 5, (2, 3, 4), 4),
    _level("six", CALL_KINDS, 6, 6, (2, 3), 2),
    _level("six", CALL_KINDS, 8, 6, (2, 3, 4), 4),
    _level("six", CALL_KINDS, 10, 6, (3, 4), 6),
    _level("six", CALL_KINDS, 12, 6, (3, 4, 5), 8),
)
"""No hand has under four cards. With three, one blind run in 900 would earn a star."""


def stars_of(level: Level) -> list[Star]:
    """Only the third asks for speed."""
    quick_ms = 3000 + 400 * level.difficulty.cards
    return [Star(2, BASKETS_A_LEVEL, None), Star(1, 2, None), Star(0, 0, quick_ms)]

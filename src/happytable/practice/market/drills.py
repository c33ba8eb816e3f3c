"""The market's exercises: a level of the ladder, and a rush against the clock."""

from functools import lru_cache
from random import Random

import msgspec

from happytable.games.market.pieces import Call
from happytable.practice.exercises import RushSpec, Wanted
from happytable.practice.market.baskets import CALL_KINDS, Basket, Difficulty, deal_baskets, relabelled
from happytable.practice.market.ladder import BASKETS_PER_LEVEL, LEVELS, Star, stars_of

RUSH = Difficulty(cards=6, ingredients=6, sizes=(2, 3, 4), near_misses=3)
"""It does not rise during a rush, so that a quick player's times compare with a slow one's."""
RUSH_MS = 60_000
BASKETS_PER_RUSH = 90
"""This is more than anyone should solve. A page that runs out starts on them again."""
RUSH_SPEC = RushSpec(CALL_KINDS, RUSH_MS, BASKETS_PER_RUSH, guess_rate=1 / (RUSH.cards - 1))
"""A blind tap finds the answer one time in six. The guess rate is a little higher, to be safe."""


class DrillTiming(msgspec.Struct, frozen=True):
    """The lock and the beat are a table's, so that practice is like the race."""

    lock_ms: int
    beat_ms: int
    too_soon_ms: int = 350
    """A drill shows its basket only as it lands, so a tap this soon is a guess, and is ignored."""


class Drill(msgspec.Struct, frozen=True):
    baskets: list[Basket]
    examples: list[Basket]
    """One for each call that it asks for."""
    timing: DrillTiming
    length_ms: int | None
    """A level has no clock, and ends with its last basket."""
    stars: list[Star]


class Chapter(msgspec.Struct, frozen=True):
    name: str
    levels: list[int]


class Ladder(msgspec.Struct, frozen=True):
    chapters: list[Chapter]


def make_drill(timing: DrillTiming, wanted: Wanted) -> Ladder | Drill | None:
    if wanted.kind == "menu":
        return ladder()
    if wanted.kind == "rush":
        return rush(wanted.seed, wanted.number, timing)
    if wanted.kind == "level" and 1 <= wanted.number <= len(LEVELS):
        return level(wanted.number, wanted.seed, timing)
    return None


def ladder() -> Ladder:
    chapters: dict[str, list[int]] = {}
    for number, each in enumerate(LEVELS, start=1):
        chapters.setdefault(each.chapter, []).append(number)
    return Ladder([Chapter(name, levels) for name, levels in chapters.items()])


def level(number: int, seed: str, timing: DrillTiming) -> Drill:
    chosen = LEVELS[number - 1]
    baskets = deal_baskets(
        Random(f"level {number} {seed}"), chosen.calls, BASKETS_PER_LEVEL, chosen.difficulty
    )
    return Drill(baskets, _examples(chosen.calls), timing, None, stars_of(chosen))


# A whole class asks for the same one at the same moment.
@lru_cache(maxsize=32)
def rush(seed: str, form: int, timing: DrillTiming) -> Drill:
    """All the forms of one seed are matched: the same problems in the same order, in other ingredients."""
    baskets = deal_baskets(Random(f"rush {seed}"), CALL_KINDS, BASKETS_PER_RUSH, RUSH)
    baskets = relabelled(baskets, Random(f"form {form} {seed}"))
    return Drill(baskets, _examples(CALL_KINDS), timing, RUSH_MS, [])


def _examples(calls: tuple[Call, ...]) -> list[Basket]:
    simplest = Difficulty(cards=1, ingredients=5, sizes=(2, 3), near_misses=0)
    return [deal_baskets(Random("example"), [call], 1, simplest)[0] for call in calls]

"""Players who tap their way through a drill without looking at the basket. See race.py.

As on the page, a wrong card locks the hand and is not tapped again for that basket. In a level the hand
points out the answer after two wrong cards, and these players take that help.
"""

from collections import Counter
from random import Random
from statistics import fmean
from typing import Any

from happytable.core.game import shuffled
from happytable.practice.market.baskets import Basket
from happytable.practice.market.drills import Drill, DrillTiming, level, rush
from happytable.practice.market.ladder import LEVELS, Star
from happytable.table.games.market.timing import RaceTiming

FAVOURITE_SIZES = range(2, 7)
"""One kind of player taps the cards nearest to a size first, so 2 is smallest first and 6 largest first."""
HELPED_AFTER = 2
TIMING = DrillTiming(round(RaceTiming().lock * 1000), round(RaceTiming().beat * 1000))


def wrong_cards(basket: Basket, favourite: int | None) -> range:
    """How many may be tapped before the answer. Each number is as likely as the next."""
    ranks = [abs(len(choice.card) - favourite) if favourite else 0 for choice in basket.hand]
    before = sum(rank < ranks[basket.answer] for rank in ranks)
    return range(before, before + ranks.count(ranks[basket.answer]))


def earns(star: Star, wrong: int, helped: int) -> bool:
    """Such a player is quick enough for any star."""
    return wrong <= star.wrong and helped <= star.helped


def chance_of_a_star(drill: Drill, favourite: int | None) -> float:
    """Exactly, over every order of taps."""
    chances = {(0, 0): 1.0}
    for basket in drill.baskets:
        counts, before, chances = wrong_cards(basket, favourite), chances, {}
        for (wrong, helped), chance in before.items():
            for count in counts:
                after = wrong + min(count, HELPED_AFTER), helped + (count >= HELPED_AFTER)
                if any(earns(star, *after) for star in drill.stars):
                    chances[after] = chances.get(after, 0) + chance / len(counts)
    return sum(chances.values())


def run_at_random(drill: Drill, rng: Random) -> Counter[str]:
    """The baskets that one run clears, and the stars that it earns."""
    ms = baskets = wrong = helped = 0
    for basket in drill.baskets:
        count = shuffled(range(len(basket.hand)), rng).index(basket.answer)
        if drill.length_ms is None:
            count, helped = min(count, HELPED_AFTER), helped + (count >= HELPED_AFTER)
        ms += drill.timing.too_soon_ms + count * drill.timing.lock_ms
        if drill.length_ms is not None and ms > drill.length_ms:
            break
        baskets, wrong = baskets + 1, wrong + count
    return Counter(baskets=baskets, stars=sum(earns(star, wrong, helped) for star in drill.stars))


def blind_figures(runs: int) -> dict[str, Any]:
    """`runs` is for each level, and for the rush. The odds are those of the level where they are best."""
    rng, seeds = Random(0), list(map(str, range(runs)))
    levels = [[level(number, seed, TIMING) for seed in seeds] for number in range(1, len(LEVELS) + 1)]
    rushes = [run_at_random(rush(seed, 0, TIMING), rng) for seed in seeds]
    played = rushes + [run_at_random(drill, rng) for drills in levels for drill in drills]
    chances = {
        favourite: max(fmean(chance_of_a_star(drill, favourite) for drill in drills) for drills in levels)
        for favourite in (None, *FAVOURITE_SIZES)
    }
    return {
        "blind_runs": len(played),
        "blind_stars": sum(run["stars"] for run in played),
        "blind_runs_for_a_star": round(1 / chances[None]),
        "runs_for_a_star_by_size": round(1 / max(chances[size] for size in FAVOURITE_SIZES)),
        "blind_rush_baskets": fmean(run["baskets"] for run in rushes),
    }

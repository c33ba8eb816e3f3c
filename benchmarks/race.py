"""How fair the race is: four simulated players at the real table, in virtual time.

Reactions are lognormal (median 2 s, sigma 0.4). Seat 0 is the odd one out, and a fair share is 0.25. The
baseline is the same table with no allowance and no handicaps, which ranks grabs by arrival.

Children and grandparents are then followed through their first five games, each beside the same player
without the help that is being measured. Last, the drills are tapped through blindly.
"""

from collections import Counter
from concurrent.futures import Executor
from functools import partial
from statistics import fmean, stdev
from typing import Any, NamedTuple

from msgspec.structs import replace
from reporting import note, parser, report
from shoppers import Habits, Sitting
from tappers import blind_figures

from happytable.support.processes import cores, worker_pool
from happytable.table.games.market.settings import MarketLobby
from happytable.table.games.market.settings import MarketSettings as Settings
from happytable.table.protocol.choices import Level, Preset

CHILD = Habits(median=4)
EVEN, KIDS = Settings(even_out=True), Settings({"kids": True})
# The odd one out, the settings, and which game of a sitting is counted.
TRIALS = {
    "lagged_win_share": (Habits(round_trip=0.3, jitter=0.03), Settings(), 1),
    "liar_win_share": (Habits(claims_zero=True), Settings(), 1),
    "stalling_liar_win_share": (Habits(claims_zero=True, stalls_pongs=True), Settings(), 1),
    "blind_win_share": (Habits(guesses="always"), Settings(), 1),
    "guess_once_win_share": (Habits(guesses="once"), Settings(), 1),
    "child_win_share": (CHILD, EVEN, 3),
    "equal_win_share": (Habits(), EVEN, 3),
    "first_game_child_win_share": (Habits(median=4, young=True), KIDS, 1),
}
# Arrival takes no notice of pongs and has no handicaps, so two trials have no baseline of their own.
BY_ARRIVAL = {
    "lagged_win_share": TRIALS["lagged_win_share"][0],
    "liar_win_share": Habits(claims_zero=True),
    "blind_win_share": Habits(guesses="always"),
    "guess_once_win_share": Habits(guesses="once"),
    "child_win_share": CHILD,
    "first_game_child_win_share": CHILD,
}
BATCH = 50
FIRST_GAMES = 5
BLIND_RUNS = 100


class Evening(NamedTuple):
    """The first of the people is the one whose wins are counted."""

    people: list[Habits]
    preset: Preset
    bots: Level | None = None
    """Of the three that Home seats with someone who plays alone."""


def alone(median: float) -> dict[str, Evening]:
    child = Habits(median, young=True)
    return {
        "adapting": Evening([child], "child", "easy"),
        "normal_bots": Evening([child], "child", "normal"),
        "unmarked": Evening([Habits(median)], "quick", "normal"),
    }


FAMILY = [Habits(median=4, young=True), Habits(), Habits()]
# The first of each is the figure, and the rest are its baselines.
EVENINGS = {
    "solo_child_win_share": alone(7),
    "quick_solo_child_win_share": alone(3),
    "solo_grandparent_win_share": {
        "more_time": Evening([Habits(median=7, more_time=True)], "grandparents", "easy"),
        "unmarked": Evening([Habits(median=7)], "grandparents", "easy"),
    },
    "grandparent_win_share": {
        "more_time": Evening([Habits(median=4, more_time=True), *FAMILY], "quick"),
        "unmarked": Evening([Habits(median=4), *FAMILY], "quick"),
    },
}


def sit(odd_one: Habits, settings: Settings, games: int, seeds: range) -> Counter[Any]:
    """Sixtieths of a win by seat, and how many races were and were not won by the quickest."""
    totals: Counter[Any] = Counter()
    for seed in seeds:
        sitting = Sitting([odd_one, *[Habits()] * 3], settings, seed)
        winners = [sitting.play() for _ in range(games)][-1]
        totals.update(dict.fromkeys(winners, 60 // len(winners)))
        totals.update("right" if right else "wrong" for right in sitting.races_rightly_won())
    return totals


def share_of_first_games(evening: Evening, seed: int) -> float:
    settings = Settings(**MarketLobby.PRESETS[evening.preset])
    sitting = Sitting(evening.people, settings, seed, [evening.bots] * 3 if evening.bots else [])
    return fmean((0 in winners) / len(winners) for winners in (sitting.play() for _ in range(FIRST_GAMES)))


def evening_figures(pool: Executor, games: int) -> dict[str, Any]:
    """One table's games are not independent, so the 95% intervals are over tables."""
    seeds = range(max(games // FIRST_GAMES, 2))
    figures: dict[str, Any] = {"first_games": {}}
    for name, evenings in EVENINGS.items():
        sides = figures["first_games"][name] = {}
        for side, evening in evenings.items():
            shares = list(pool.map(partial(share_of_first_games, evening), seeds, chunksize=10))
            share, reach = fmean(shares), 1.96 * stdev(shares) / len(shares) ** 0.5
            sides[side] = {"share": share, "interval": [max(share - reach, 0), min(share + reach, 1)]}
            figures.setdefault(name, share)
            note(f"{side}: {name} {share:.3f} ± {reach:.3f}")
    return figures


def main() -> None:
    asked = parser(__doc__)
    asked.add_argument("--games", type=int, default=2000, help="a figure")
    flags = asked.parse_args()
    batches = [range(start, min(start + BATCH, flags.games)) for start in range(0, flags.games, BATCH)]
    by_arrival = {
        name: (habits, replace(TRIALS[name][1], cap_ms=0, even_out=False), 1)
        for name, habits in BY_ARRIVAL.items()
    }
    sides: list[dict[str, Any]] = []
    with worker_pool(cores()) as pool:
        for trials in (TRIALS, by_arrival):
            figures: dict[str, Any] = {}
            for name, trial in trials.items():
                futures = [pool.submit(sit, *trial, seeds) for seeds in batches]
                totals: Counter[Any] = sum((future.result() for future in futures), Counter())
                figures[name] = totals[0] / 60 / flags.games
                note(f"{'by arrival' if sides else 'refereed'}: {name} {figures[name]:.3f}")
                if name == "lagged_win_share":
                    figures["right_winner"] = totals["right"] / (totals["right"] + totals["wrong"])
                if name == "equal_win_share":
                    figures["equal_win_shares"] = [totals[seat] / 60 / flags.games for seat in range(4)]
            figures["spammer_win_share"] = max(figures["blind_win_share"], figures["guess_once_win_share"])
            sides.append(figures)
        helped = evening_figures(pool, flags.games // 2) | blind_figures(BLIND_RUNS)
    report({"games": flags.games, **sides[0], **helped, "by_arrival": sides[1]}, flags.json)


if __name__ == "__main__":
    main()

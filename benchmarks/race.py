"""How fair the race is: four simulated players at the real table, in virtual time.

Reactions are lognormal (median 2 s, sigma 0.4). Seat 0 is the odd one out, and a fair share is 0.25. The
baseline is the same table with no allowance and no handicaps, which ranks grabs by arrival.

Children and grandparents are then followed through their first five games, each beside the same player
without the help that is being measured. Last, the drills are tapped through blindly.
"""

import dataclasses
from collections import Counter
from concurrent.futures import Executor
from functools import partial
from statistics import fmean, stdev
from typing import Any, NamedTuple

from reporting import note, parser, report
from shoppers import Habits, Sitting
from tappers import blind_figures

from happytable.support.processes import cores, worker_pool
from happytable.table.games.market.settings import MarketLobby
from happytable.table.games.market.settings import MarketSettings as Settings
from happytable.table.protocol.choices import Level, Preset


class Trial(NamedTuple):
    odd_one: Habits
    tables: int
    """Enough for the figure's 95% interval to lie within its target, or as near to that as time allows."""
    settings: Settings = Settings()
    warm_up: int = 0
    """How many games are played at each table before those that are counted."""
    counted: int = 1


EVEN, KIDS = Settings(even_out=True), Settings({"kids": True})
TRIALS = {
    "lagged_win_share": Trial(Habits(round_trip=0.3, jitter=0.03), 2000),
    "liar_win_share": Trial(Habits(claims_zero=True), 1000),
    "stalling_liar_win_share": Trial(Habits(claims_zero=True, stalls_pongs=True), 200),
    "blind_win_share": Trial(Habits(guesses="always"), 200),
    "guess_once_win_share": Trial(Habits(guesses="once"), 200),
    "child_win_share": Trial(Habits(median=4), 300, EVEN, warm_up=2),
    "equal_win_share": Trial(Habits(), 400, EVEN, counted=3),
    "first_game_child_win_share": Trial(Habits(median=4, young=True), 2000, KIDS),
}
# Arrival takes no notice of pongs and has no handicaps, so two trials have no baseline of their own.
BY_ARRIVAL = {
    name: Trial(
        dataclasses.replace(trial.odd_one, young=False), 150, Settings(trial.settings.options, cap_ms=0)
    )
    for name, trial in TRIALS.items()
    if name not in ("stalling_liar_win_share", "equal_win_share")
}
FIRST_GAMES = 5
TABLES_FOR_A_TARGET, TABLES_FOR_A_COMPARISON = 100, 20
BLIND_RUNS = 100


class Evening(NamedTuple):
    """The first of the people is the one whose wins are counted."""

    people: list[Habits]
    preset: Preset
    bots: Level | None = None
    """The level of the three bots that Home seats with someone who plays alone."""
    tables: int = TABLES_FOR_A_COMPARISON


def alone(median: float) -> dict[str, Evening]:
    child = Habits(median, young=True)
    return {
        "adapting": Evening([child], "child", "easy", TABLES_FOR_A_TARGET),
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


def sample(size: int, scale: float) -> range:
    """The seeds to play. An interval needs at least two."""
    return range(max(round(size * scale), 2))


def play_trial(trial: Trial, seed: int) -> Counter[Any]:
    """Sixtieths of a win by seat, and how many races were and were not won by the quickest."""
    totals: Counter[Any] = Counter()
    sitting = Sitting([trial.odd_one, *[Habits()] * 3], trial.settings, seed)
    for _ in range(trial.warm_up):
        sitting.play()
    for _ in range(trial.counted):
        winners = sitting.play()
        totals.update(dict.fromkeys(winners, 60 // len(winners)))
        totals.update("right" if right else "wrong" for right in sitting.races_rightly_won())
    return totals


def trial_figures(pool: Executor, trials: dict[str, Trial], scale: float, side: str) -> dict[str, Any]:
    games: dict[str, int] = {}
    figures: dict[str, Any] = {"games": games}
    for name, trial in trials.items():
        seeds = sample(trial.tables, scale)
        totals: Counter[Any] = sum(pool.map(partial(play_trial, trial), seeds, chunksize=10), Counter())
        games[name] = len(seeds) * trial.counted
        shares = [totals[seat] / 60 / games[name] for seat in range(4)]
        figures[name] = shares[0]
        note(f"{side}: {name} {shares[0]:.3f} of {games[name]} games")
        if name == "lagged_win_share":
            figures["right_winner"] = totals["right"] / (totals["right"] + totals["wrong"])
        if name == "equal_win_share":
            figures["equal_win_shares"] = shares
    figures["spammer_win_share"] = max(figures["blind_win_share"], figures["guess_once_win_share"])
    return figures


def share_of_first_games(evening: Evening, seed: int) -> float:
    settings = Settings(**MarketLobby.PRESETS[evening.preset])
    sitting = Sitting(evening.people, settings, seed, [evening.bots] * 3 if evening.bots else [])
    return fmean((0 in winners) / len(winners) for winners in (sitting.play() for _ in range(FIRST_GAMES)))


def evening_figures(pool: Executor, scale: float) -> dict[str, Any]:
    """One table's games are not independent, so the 95% intervals are over tables."""
    figures: dict[str, Any] = {"first_games": {}}
    for name, evenings in EVENINGS.items():
        sides = figures["first_games"][name] = {}
        for side, evening in evenings.items():
            seeds = sample(evening.tables, scale)
            shares = list(pool.map(partial(share_of_first_games, evening), seeds, chunksize=5))
            share, reach = fmean(shares), 1.96 * stdev(shares) / len(shares) ** 0.5
            sides[side] = {"share": share, "interval": [max(share - reach, 0), min(share + reach, 1)]}
            figures.setdefault(name, share)
            note(f"{side}: {name} {share:.3f} ± {reach:.3f}")
    return figures


def main() -> None:
    asked = parser(__doc__)
    asked.add_argument("--scale", type=float, default=1, help="multiplies the size of every sample")
    flags = asked.parse_args()
    scale = 0 if flags.smoke else flags.scale
    with worker_pool(cores()) as pool:
        refereed = trial_figures(pool, TRIALS, scale, "refereed")
        by_arrival = trial_figures(pool, BY_ARRIVAL, scale, "by arrival")
        helped = evening_figures(pool, scale)
    blind = blind_figures(len(sample(BLIND_RUNS, scale)))
    report({**refereed, **helped, **blind, "by_arrival": by_arrival}, flags.json)


if __name__ == "__main__":
    main()

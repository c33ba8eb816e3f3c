"""How fair the race is: four simulated players at the real table, in virtual time.

Finding a card takes a lognormal time (median 2 s, sigma 0.4) from the first sight of the new foods. By hand,
reaching for the food's place adds 0.4 s, and a buyer pushes the basket back after about 0.6 s. A player who
is ready before the landing touches about 0.25 s after it (sigma 0.2), unless they are a masher, who taps
eight times a second. A race's right winner is whoever made the first fitting touch, even within a dead heat.

Seat 0 is the odd one out, and a fair share is 0.25. The baseline is the same table with no allowance, no dead
heat and no handicaps, which ranks grabs by arrival.

Children and grandparents are then followed through their first five games, each beside the same player
without the help that is being measured. Last, the drills are tapped through blindly.
"""

import dataclasses
from collections import Counter
from concurrent.futures import Executor
from functools import partial
from statistics import fmean
from typing import Any, NamedTuple

from reporting import mean_share, note, parser, report
from shoppers import Habits, Sitting
from tappers import blind_figures

from happytable.support.processes import cores, worker_pool
from happytable.table.games.market.settings import MarketLobby
from happytable.table.games.market.settings import MarketSettings as Settings
from happytable.table.games.market.timing import RaceTiming
from happytable.table.protocol.choices import Level, Preset


class Trial(NamedTuple):
    odd_one: Habits
    tables: int
    """Enough for the figure's 95% interval to lie within its target, or as near to that as time allows."""
    settings: Settings = Settings()
    warm_up: int = 0
    """How many games are played at each table before those that are counted."""
    counted: int = 1
    others: Habits = Habits()
    timing: RaceTiming = RaceTiming()


EVEN, KIDS, BOX = Settings(even_out=True), Settings({"kids": True}), Settings(call_it=True)
LAGGED, LIAR, CHILD = Habits(round_trip=0.3, jitter=0.03), Habits(claims_zero=True), Habits(4, young=True)
HOLDER, MASHER = Habits(holds=True), Habits(mashes=True)
NO_DEAD_HEAT = RaceTiming(dead_heat=0)
# The hardest case for the dead heat, since most players have found their card by the landing.
AMONG_HOLDERS = Trial(Habits(holds=True, mashes=True), 800, BOX, others=HOLDER)
TRIALS = {
    "lagged_win_share": Trial(LAGGED, 3000),
    "liar_win_share": Trial(LIAR, 1000),
    "stalling_liar_win_share": Trial(Habits(claims_zero=True, stalls_pongs=True), 200),
    "blind_win_share": Trial(Habits(guesses="always"), 200),
    "guess_once_win_share": Trial(Habits(guesses="once"), 200),
    "child_win_share": Trial(Habits(median=4), 300, EVEN, warm_up=2),
    "equal_win_share": Trial(Habits(), 400, EVEN, counted=3),
    "first_game_child_win_share": Trial(CHILD, 6000, KIDS),
    "box_lagged_win_share": Trial(LAGGED, 3000, BOX),
    "box_liar_win_share": Trial(LIAR, 1000, BOX),
    "box_child_win_share": Trial(CHILD, 600, Settings({"kids": True}, call_it=True)),
    "holder_win_share": Trial(HOLDER, 800, BOX),
    "tap_masher_win_share": Trial(MASHER, 1200),
    "box_masher_win_share": Trial(MASHER, 1200, BOX),
    "masher_among_holders_win_share": AMONG_HOLDERS,
}


def by_arrival(trial: Trial) -> Trial:
    odd_one = dataclasses.replace(trial.odd_one, young=False)
    settings = Settings(trial.settings.options, call_it=trial.settings.call_it, cap_ms=0)
    return Trial(odd_one, 150, settings, timing=NO_DEAD_HEAT)


BY_ARRIVAL = {
    name: by_arrival(TRIALS[name])
    for name in (
        "lagged_win_share",
        "liar_win_share",
        "blind_win_share",
        "guess_once_win_share",
        "child_win_share",
        "first_game_child_win_share",
        "box_lagged_win_share",
    )
}
WITHOUT_A_DEAD_HEAT = {
    "masher_among_holders_win_share": AMONG_HOLDERS._replace(tables=150, timing=NO_DEAD_HEAT)
}
WORST_OF = {
    "spammer_win_share": ("blind_win_share", "guess_once_win_share"),
    "masher_win_share": ("tap_masher_win_share", "box_masher_win_share"),
}
FIRST_GAMES = 5
TABLES_FOR_A_TARGET, TABLES_FOR_A_COMPARISON = 100, 20
BLIND_RUNS = 100


class Evening(NamedTuple):
    """The first of the people is the one whose wins are counted."""

    people: list[Habits]
    preset: Preset
    bots: tuple[Level | None, ...] = ()
    """None is a rival, as Home seats with someone who plays alone."""
    tables: int = TABLES_FOR_A_COMPARISON


RIVALS = (None,) * 3
NORMALS: tuple[Level, ...] = ("normal",) * 3


def alone(median: float) -> dict[str, Evening]:
    child = Habits(median, young=True)
    return {
        "adapting": Evening([child], "child", RIVALS, TABLES_FOR_A_TARGET),
        "normal_bots": Evening([child], "child", NORMALS),
        "unmarked": Evening([Habits(median)], "quick", NORMALS),
    }


FAMILY = [CHILD, Habits(), Habits()]
# The first of each is the figure, and the rest are its baselines.
EVENINGS = {
    "solo_child_win_share": alone(7),
    "quick_solo_child_win_share": alone(3),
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
    sitting = Sitting([trial.odd_one, *[trial.others] * 3], trial.settings, seed, timing=trial.timing)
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
        if name.endswith("lagged_win_share"):
            right = totals["right"] / (totals["right"] + totals["wrong"])
            figures[name.replace("lagged_win_share", "right_winner")] = right
        if name == "equal_win_share":
            figures["equal_win_shares"] = shares
    for name, kinds in WORST_OF.items():
        if figures.keys() >= set(kinds):
            figures[name] = max(figures[kind] for kind in kinds)
    return figures


def share_of_first_games(evening: Evening, games: int, seed: int) -> float:
    settings = Settings(**MarketLobby.PRESETS[evening.preset])
    sitting = Sitting(evening.people, settings, seed, evening.bots)
    return fmean((0 in winners) / len(winners) for winners in (sitting.play() for _ in range(games)))


def evening_figures(pool: Executor, scale: float) -> dict[str, Any]:
    """One table's games are not independent, so the 95% intervals are over tables."""
    figures: dict[str, Any] = {"first_games": {}}
    games = FIRST_GAMES if scale else 1
    for name, evenings in EVENINGS.items():
        sides = figures["first_games"][name] = {}
        for side, evening in evenings.items():
            seeds = sample(evening.tables, scale)
            shares = list(pool.map(partial(share_of_first_games, evening, games), seeds, chunksize=5))
            share, reach, interval = mean_share(shares)
            sides[side] = {"share": share, "interval": interval}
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
        baselines = {
            "by_arrival": trial_figures(pool, BY_ARRIVAL, scale, "by arrival"),
            "without_a_dead_heat": trial_figures(pool, WITHOUT_A_DEAD_HEAT, scale, "without a dead heat"),
        }
        helped = evening_figures(pool, scale)
    blind = blind_figures(len(sample(BLIND_RUNS, scale)))
    report({**refereed, **helped, **blind, **baselines}, flags.json)


if __name__ == "__main__":
    main()

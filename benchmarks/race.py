"""How fair the race is: four simulated players at the real table, in virtual time.

Reactions are lognormal (median 2 s, sigma 0.4). Seat 0 is the odd one out, and a fair share is 0.25. The
baseline is the same table with no allowance and no handicaps, which ranks grabs by arrival.
"""

from collections import Counter
from typing import Any

from msgspec.structs import replace
from reporting import note, parser, report
from shoppers import Habits, Sitting

from happytable.support.processes import cores, worker_pool
from happytable.table.games.market.settings import MarketSettings as Settings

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


def sit(odd_one: Habits, settings: Settings, games: int, seeds: range) -> Counter[Any]:
    """Sixtieths of a win by seat, and how many races were and were not won by the quickest."""
    totals: Counter[Any] = Counter()
    for seed in seeds:
        sitting = Sitting([odd_one, *[Habits()] * 3], settings, seed)
        winners = [sitting.play() for _ in range(games)][-1]
        totals.update(dict.fromkeys(winners, 60 // len(winners)))
        totals.update("right" if right else "wrong" for right in sitting.races_rightly_won())
    return totals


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
    report({"games": flags.games, **sides[0], "by_arrival": sides[1]}, flags.json)


if __name__ == "__main__":
    main()

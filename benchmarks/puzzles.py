"""Whether a habit can solve Win in One, how long a puzzle takes to find, and how rare one is in play.

The puzzles are the daily ones from 1 January 2027, and each is solved again through `Match`. The baseline
is the last rounds of four `normal` bots' games, counting those in which exactly one pick wins alone.
"""

import sys
import time
from datetime import date, timedelta
from pathlib import Path
from statistics import fmean
from typing import Any

sys.path.append(str(Path(__file__).parents[1]))

from reporting import parser, report

import happytable as ht
from happytable.core.records import write_record
from happytable.lab.statistics import share
from happytable.practice.turkey.search import find_puzzle
from tests.support.puzzles import every_way, habits_shares, sure_wins

PLAYERS = 4


def last_round(seed: int) -> ht.Match:
    """With one seat left to pick. The seed says which."""
    match = ht.Match.new("turkey", PLAYERS, seed, {"open_piles": True})
    match.play_out([ht.make_bot("turkey", "normal", seed * PLAYERS + seat) for seat in range(PLAYERS)], seed)
    record = ht.to_json(match.to_record())
    end = max(index for index, move in enumerate(record["moves"], start=1) if move["type"] == "pick")
    picks = [move for move in record["moves"][end - PLAYERS : end] if move["seat"] != seed % PLAYERS]
    return ht.Match.from_record(record | {"moves": record["moves"][: end - PLAYERS] + picks})


def main() -> None:
    asked = parser(__doc__)
    asked.add_argument("--puzzles", type=int, default=2000, help="how many puzzles, and how many games")
    flags = asked.parse_args()
    count = 10 if flags.smoke else flags.puzzles
    solved, seconds = [], []
    for day in range(count):
        began = time.process_time()
        found = find_puzzle((date(2027, 1, 1) + timedelta(day)).isoformat())
        seconds.append(time.process_time() - began)
        match = ht.Match.from_record(write_record(found.played))
        solved.append((match, every_way(match)))
    habits = dict(habits_shares(solved).most_common())
    rounds = map(last_round, range(count))
    in_play = share(sum(len(sure_wins(every_way(each), *each.to_move)) == 1 for each in rounds), count)
    figures: dict[str, Any] = {
        "puzzles": count,
        "best_habit_share": max(habits.values()),
        "habit_shares": habits,
        "mean_ms": fmean(seconds) * 1000,
        "slowest_ms": max(seconds) * 1000,
        "last_rounds_with_one_winning_pick": in_play._asdict(),
    }
    report(figures, flags.json)


if __name__ == "__main__":
    main()

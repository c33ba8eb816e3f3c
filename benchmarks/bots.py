"""The ladder: one bot against copies of another, seats rotated, races by lot, ties split.

Its other parts play a reader against turkey's expert (readers.py), compare the arena's reactions with a
table's (speed.py), train and play the examples (recipes.py), and check the coach (coaching.py). The default
counts take about six minutes, and docs/benchmarks.md has the larger ones behind its figures. --parts chooses
among them, and a count of 0 leaves one out.
"""

from argparse import Namespace
from collections.abc import Callable
from typing import Any

import readers
import recipes
import speed
from coaching import UNFITTED, at_each_table, fault_finding
from levels import bot_path
from reporting import note, parser, report

from happytable.lab.pool import Pool, local_pool
from happytable.lab.statistics import share
from happytable.lab.tournament import PlayedGame, read_tournament
from happytable.registry import GAMES

CELLS = [
    ("easy", "random"),
    ("normal", "easy"),
    ("expert", "normal"),
    ("expert", "random"),
    ("expert", "greedy"),
]
SEED = 2026
CHEAP = 5
"""Cells without an expert cost little, so they get this many times the games."""


def cell(game: str, bot: str, rival: str, players: int, games: int, pool: Pool) -> dict[str, Any]:
    line_up = [bot, *[bot_path(game, rival)] * (players - 1)]
    played: list[PlayedGame] = []
    pool.play(read_tournament(game, line_up, seed=SEED), games, played.append)
    value, low, high = share(sum(each.shares[0] for each in played), games)
    seconds, decisions = sum(each.seconds[0] for each in played), sum(each.decisions[0] for each in played)
    note(f"{game} {players}: {bot} against {rival} {value:.1%} ({low:.1%} to {high:.1%})")
    named = {"game": game, "players": players, "bot": bot, "against": rival, "games": games}
    return {
        **named,
        "win_share": value,
        "low": low,
        "high": high,
        "ms_a_decision": 1000 * seconds / decisions,
    }


def ladder(flags: Namespace, pool: Pool) -> dict[str, Any]:
    cells = [
        cell(game, *pair, players, flags.games * (1 if "expert" in pair else CHEAP), pool)
        for players in (flags.players if flags.games else [])
        for game in flags.only
        for pair in CELLS
    ]
    return {"cells": cells}


def reader(flags: Namespace, pool: Pool) -> dict[str, Any]:
    if not (games := flags.reader_games) or "turkey" not in flags.only:
        return {}
    wins = pool.executor.map(readers.reader_against_experts, range(UNFITTED, UNFITTED + games))
    value, low, high = share(sum(wins), games)
    note(f"turkey: reader against expert {value:.1%} ({low:.1%} to {high:.1%})")
    return {
        "reader": {"games": games, "win_share": value, "low": low, "high": high},
        "reader_win_share": value,
    }


def reactions(flags: Namespace, pool: Pool) -> dict[str, Any]:
    if not (games := flags.timed_games) or "market" not in flags.only:
        return {}
    found = {name: speed.agreement(line_up, games, SEED, pool) for name, line_up in speed.LINE_UPS.items()}
    apart = max(row["standard_errors_apart"] for rows in found.values() for row in rows)
    return {"reactions": {"games": games, "most_standard_errors_apart": apart, "line_ups": found}}


def trained(flags: Namespace, pool: Pool) -> dict[str, Any]:
    if not flags.trained_games or "turkey" not in flags.only:
        return {}
    found = recipes.trained(1 if flags.smoke else None, flags.trained_games, SEED, flags.workers)
    return {"trained": found, "trained_win_share": found["win_share"]}


def search(flags: Namespace, pool: Pool) -> dict[str, Any]:
    if not (games := flags.search_games):
        return {}
    found = {
        game: recipes.against_normal(game, "search.py:Searcher", games, SEED, flags.workers)
        for game in flags.only
    }
    return {"search": found, "search_win_share": {game: each["win_share"] for game, each in found.items()}}


def chart(flags: Namespace, pool: Pool) -> dict[str, Any]:
    counts = flags.coach_games, flags.expert_games
    return {"calibration": {game: at_each_table(game, *counts, pool) for game in flags.only}}


def reviews(flags: Namespace, pool: Pool) -> dict[str, Any]:
    found = {game: fault_finding(game, flags.reviews, pool) for game in flags.only if flags.reviews}
    return {
        "faulted": {game: shares for game, (shares, _) in found.items()},
        "review_seconds": {game: seconds for game, (_, seconds) in found.items()},
    }


PARTS: dict[str, Callable[[Namespace, Pool], dict[str, Any]]] = {
    part.__name__: part for part in (ladder, reader, reactions, trained, search, chart, reviews)
}
COUNTS = {
    "games": (20, "a cell of the ladder"),
    "reader_games": (50, "against three experts"),
    "timed_games": (300, "for each line-up, in the arena and at a table"),
    "trained_games": (1000, "for the example that learns"),
    "search_games": (80, "for the example that samples, in each game"),
    "coach_games": (400, "to check the chart at each kind of table"),
    "expert_games": (0, "the same at a table of experts, which takes half a second each"),
    "reviews": (5, "to see whom the coach faults"),
}


def main() -> None:
    asked = parser(__doc__)
    asked.add_argument("--parts", choices=list(PARTS), nargs="+", default=list(PARTS))
    asked.add_argument("--only", choices=list(GAMES), nargs=1, default=list(GAMES), help="one game")
    asked.add_argument("--players", type=int, nargs="+", default=[4], help="in the ladder")
    for name, (count, about) in COUNTS.items():
        asked.add_argument(f"--{name.replace('_', '-')}", type=int, default=count, help=about)
    asked.add_argument("--workers", type=int)
    flags = asked.parse_args()
    if flags.smoke:
        vars(flags).update(dict.fromkeys(COUNTS, 1), workers=1)
    figures: dict[str, Any] = {}
    with local_pool(flags.workers) as pool:
        for part in flags.parts:
            figures |= PARTS[part](flags, pool)
    report(figures, flags.json)


if __name__ == "__main__":
    main()

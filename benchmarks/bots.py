"""The ladder: one bot against copies of another, seats rotated, races by lot, ties split.

It also times the experts and a review, and checks the coach's chances against games between normal bots.
"""

import time
from typing import Any

import numpy as np
from reporting import note, parser, report

import happytable as ht
from happytable.coach import review
from happytable.core.records import read_record
from happytable.lab.pool import Pool
from happytable.lab.statistics import share
from happytable.lab.tournament import read_tournament
from happytable.registry import GAMES
from happytable.support.processes import cores, pool_size, worker_pool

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
UNFITTED = 10_000
"""The coach's constants were chosen on seeds below this."""
ENOUGH_CASES = 200
"""Different games, for a tenth to be judged: positions of one game share its outcome."""
Options = dict[str, Any] | None


def cell(game: str, bot: str, rival: str, players: int, games: int, pool: Pool) -> dict[str, Any]:
    other = rival if rival in GAMES[game].bots else f"happytable.games.{game}.bots.greedy:{rival.title()}"
    wins = seconds = decisions = 0.0
    for played in pool.play(read_tournament(game, [bot, *[other] * (players - 1)], seed=SEED), games):
        wins, seconds, decisions = (
            wins + played.shares[0],
            seconds + played.seconds[0],
            decisions + played.decisions[0],
        )
    value, low, high = share(wins, games)
    note(f"{game} {players}: {bot} against {rival} {value:.1%} ({low:.1%} to {high:.1%})")
    named = {"game": game, "players": players, "bot": bot, "against": rival, "games": games}
    return {
        **named,
        "win_share": value,
        "low": low,
        "high": high,
        "ms_a_decision": 1000 * seconds / decisions,
    }


def between_normals(game: str, seed: int, options: Options = None) -> ht.Record:
    match = ht.Match.new(game, 4, seed, options)
    match.play_out([ht.make_bot(game, "normal", seed)] * 4, seed)
    return match.to_record()


def forecasts(game: str, seed: int, options: Options) -> Any:
    """Rows of (game, stated chance, share of the win), for every seat and position before the end."""
    *stated, outcome = review.chances(read_record(between_normals(game, seed, options), GAMES))
    return np.array([(seed, chance, won) for row in stated for chance, won in zip(row, outcome, strict=True)])


def calibration(game: str, rules: list[Options], pool: Pool) -> dict[str, Any]:
    """Over one game under each of these sets of options."""
    games = len(rules)
    seeds, stated, won = np.concatenate(
        list(pool.executor.map(forecasts, [game] * games, range(UNFITTED, UNFITTED + games), rules))
    ).T
    tenths = []
    for tenth in range(10):
        rows = np.minimum(stated * 10, 9).astype(int) == tenth
        if len(set(seeds[rows])) >= ENOUGH_CASES:
            tenths.append(
                {"stated": stated[rows].mean(), "won": won[rows].mean(), "games": len(set(seeds[rows]))}
            )
    return {
        "games": games,
        "worst_gap": max((abs(tenth["stated"] - tenth["won"]) for tenth in tenths), default=None),
        "brier": np.mean((stated - won) ** 2),
        "constant_brier": np.mean((0.25 - won) ** 2),
        "tenths": tenths,
    }


def review_seconds(game: str, seed: int) -> float:
    record, started = between_normals(game, seed), time.perf_counter()
    review.review(record)
    return time.perf_counter() - started


def main() -> None:
    asked = parser(__doc__)
    asked.add_argument("--games", type=int, default=100, help="a cell; 0 for the coach alone")
    asked.add_argument("--players", type=int, nargs="+", default=[4])
    asked.add_argument("--only", choices=list(GAMES), help="one game")
    asked.add_argument("--coach-games", type=int, default=1000, help="0 for the ladder alone")
    asked.add_argument("--workers", type=int)
    flags = asked.parse_args()
    games = [flags.only] if flags.only else list(GAMES)
    figures: dict[str, Any] = {"cells": []}
    workers = pool_size(flags.workers or cores())
    with worker_pool(workers) as executor:
        pool = Pool(executor, workers)
        for players in flags.players if flags.games else []:
            figures["cells"] += [
                cell(game, *pair, players, flags.games * (1 if "expert" in pair else CHEAP), pool)
                for game in games
                for pair in CELLS
            ]
        if flags.coach_games:
            figures["calibration"] = {
                game: calibration(game, [None] * flags.coach_games, pool) for game in games
            }
            figures["review_seconds"] = {
                game: max(pool.executor.map(review_seconds, [game] * 4, range(4))) for game in games
            }
    report(figures, flags.json)


if __name__ == "__main__":
    main()

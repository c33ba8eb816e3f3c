"""The ladder: one bot against copies of another, seats rotated, races by lot, ties split.

It also plays a reader and the released expert against turkey's expert (readers.py), and checks the coach
(coaching.py). A count of 0 leaves a part out.
"""

from collections.abc import Iterable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import readers
import released
from coaching import NORMALS, OTHER_BOTS, UNFITTED, Options, calibration, fault_finding
from reporting import note, parser, report

from happytable.lab.pool import Pool, local_pool
from happytable.lab.statistics import share
from happytable.lab.tournament import read_tournament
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


def interval(name: str, shares: Iterable[float]) -> dict[str, Any]:
    wins = list(shares)
    value, low, high = share(sum(wins), len(wins))
    note(f"turkey: {name} {value:.1%} ({low:.1%} to {high:.1%})")
    return {"games": len(wins), "win_share": value, "low": low, "high": high}


def seeds(games: int) -> range:
    return range(UNFITTED, UNFITTED + games)


def against_the_release(games: int, pool: Pool) -> dict[str, Any]:
    """The reader is tried on that expert too, which shows that it can read."""
    with TemporaryDirectory() as name:
        if not released.unpack(folder := Path(name)):
            note(f"commit {released.COMMIT} is not in this checkout, so its expert is left out")
            return {}
        expert = pool.executor.map(partial(readers.expert_against_released, folder), seeds(games))
        reader = pool.executor.map(partial(readers.reader_against_released, folder), seeds(games // 5 + 1))
        return {
            "expert_against_released": interval("expert against the released expert", expert),
            "reader_against_released": interval("reader against the released expert", reader),
        }


def main() -> None:
    asked = parser(__doc__)
    asked.add_argument("--games", type=int, default=40, help="a cell of the ladder")
    asked.add_argument("--players", type=int, nargs="+", default=[4], help="in the ladder")
    asked.add_argument("--only", choices=list(GAMES), help="one game")
    asked.add_argument("--reader-games", type=int, default=400)
    asked.add_argument("--released-games", type=int, default=40)
    asked.add_argument("--coach-games", type=int, default=1000, help="to check its chances")
    asked.add_argument("--other-games", type=int, default=300, help="the same, with other bots than normal")
    asked.add_argument("--reviews", type=int, default=10, help="to see whom it faults")
    asked.add_argument("--workers", type=int)
    flags = asked.parse_args()
    games = [flags.only] if flags.only else list(GAMES)
    figures: dict[str, Any] = {"cells": []}
    with local_pool(flags.workers) as pool:
        for players in flags.players if flags.games else []:
            figures["cells"] += [
                cell(game, *pair, players, flags.games * (1 if "expert" in pair else CHEAP), pool)
                for game in games
                for pair in CELLS
            ]
        if flags.reader_games and "turkey" in games:
            read = pool.executor.map(readers.reader_against_experts, seeds(flags.reader_games))
            figures["reader"] = interval("reader against expert", read)
            figures["reader_win_share"] = figures["reader"]["win_share"]
        if flags.released_games and "turkey" in games:
            figures |= against_the_release(flags.released_games, pool)
        for key, levels, count in (
            ("calibration", NORMALS, flags.coach_games),
            ("calibration_with_other_bots", OTHER_BOTS, flags.other_games),
        ):
            rules: list[Options] = [None] * count
            if rules:
                figures[key] = {game: calibration(game, rules, pool, levels) for game in games}
        if flags.reviews:
            found = {game: fault_finding(game, flags.reviews, pool) for game in games}
            figures["faulted"] = {game: shares for game, (shares, _) in found.items()}
            figures["review_seconds"] = {game: seconds for game, (_, seconds) in found.items()}
    report(figures, flags.json)


if __name__ == "__main__":
    main()

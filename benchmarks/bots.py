"""The ladder: one bot against copies of another, seats rotated, races by lot, ties split.

It also plays a reader against turkey's expert (readers.py), and checks the coach (coaching.py).
The default counts are small enough for five minutes. A count of 0 leaves a part out.
"""

from typing import Any

import readers
from coaching import NORMALS, OTHER_BOTS, UNFITTED, Options, calibration, fault_finding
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
    other = rival if rival in GAMES[game].bots else f"happytable.games.{game}.bots.greedy:{rival.title()}"
    played: list[PlayedGame] = []
    pool.play(read_tournament(game, [bot, *[other] * (players - 1)], seed=SEED), games, played.append)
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


def reader(games: int, pool: Pool) -> dict[str, Any]:
    wins = pool.executor.map(readers.reader_against_experts, range(UNFITTED, UNFITTED + games))
    value, low, high = share(sum(wins), games)
    note(f"turkey: reader against expert {value:.1%} ({low:.1%} to {high:.1%})")
    return {"games": games, "win_share": value, "low": low, "high": high}


def main() -> None:
    asked = parser(__doc__)
    asked.add_argument("--games", type=int, default=30, help="a cell of the ladder")
    asked.add_argument("--players", type=int, nargs="+", default=[4], help="in the ladder")
    asked.add_argument("--only", choices=list(GAMES), help="one game")
    asked.add_argument("--reader-games", type=int, default=200)
    asked.add_argument("--coach-games", type=int, default=400, help="to check its chances")
    asked.add_argument("--other-games", type=int, default=210, help="the same, with other bots than normal")
    asked.add_argument("--reviews", type=int, default=5, help="to see whom it faults")
    asked.add_argument("--workers", type=int)
    flags = asked.parse_args()
    if flags.smoke:
        vars(flags).update(games=1, reader_games=1, coach_games=2, other_games=1, reviews=1, workers=1)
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
            figures["reader"] = reader(flags.reader_games, pool)
            figures["reader_win_share"] = figures["reader"]["win_share"]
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

"""The bots and the coach under house rules.

With each option at each extreme, `expert` plays three `normal` bots, where a fair share is 25%. The seats
rotate, races go by lot, and ties are split. The coach's chances are then checked, as in bots.py, against
games between `normal` bots, each under its own random mixture of all the options.
"""

import sys
from pathlib import Path
from typing import Any

sys.path.append(str(Path(__file__).parents[1]))

from bots import SEED
from coaching import calibration
from reporting import note, parser, report

from happytable.core.options import as_text
from happytable.lab.pool import Pool, local_pool
from happytable.lab.standings import Wins
from happytable.lab.tournament import read_tournament
from tests.support.games import mixture

EXTREMES: dict[str, list[dict[str, Any]]] = {
    "turkey": [
        {"feed_cards": 6},
        {"coops": 3},
        *({"inspection_at": feeds} for feeds in (2, 4)),
        *({"fines": fines} for fines in ([0], [5], [5, 5, 5], [0, 0, 5])),
        *({"rebound": tokens} for tokens in (0, 5)),
        *({"set_points": points} for points in ([0] * 5, [99] * 5, [99, 0, 0, 0, 0], [0, 0, 0, 0, 99])),
    ],
    "market": [{"singles": True}, {"going_out_bonus": 20}],
}
FAIR = 0.25


def cell(game: str, options: dict[str, Any], games: int, pool: Pool) -> dict[str, Any]:
    tournament = read_tournament(game, ["expert", *["normal"] * 3], options, SEED)
    wins = Wins(tournament)
    pool.play(tournament, games, wins.add)
    expert = wins.standings().bots[0]
    figures = {"win_share": expert.win_share, "low": expert.low, "high": expert.high}
    note("{} {}: {win_share:.1%} ({low:.1%} to {high:.1%})".format(game, *as_text(options), **figures))
    return {"game": game, "options": options, "games": games, **figures}


def main() -> None:
    asked = parser(__doc__)
    asked.add_argument("--games", type=int, default=50, help="at each extreme; 0 for the coach alone")
    asked.add_argument("--coach-games", type=int, default=500, help="0 for the expert alone")
    flags = asked.parse_args()
    if flags.smoke:
        vars(flags).update(games=1, coach_games=2)
    extremes = [(game, options) for game in EXTREMES for options in EXTREMES[game]] if flags.games else []
    with local_pool(1 if flags.smoke else None) as pool:
        cells = [cell(game, options, flags.games, pool) for game, options in extremes]
        figures: dict[str, Any] = {
            "cells": cells,
            "not_beyond_fair": [it for it in cells if it["low"] <= FAIR],
        }
        if seeds := range(flags.coach_games):
            figures["calibration"] = {
                game: calibration(game, [mixture(game, seed) for seed in seeds], pool) for game in EXTREMES
            }
    report(figures, flags.json)


if __name__ == "__main__":
    main()

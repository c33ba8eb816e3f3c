"""The coach's figures: whether its chances come true, and whom it finds fault with."""

import time
from pkgutil import resolve_name
from typing import Any

import numpy as np

import happytable as ht
from happytable.coach import review
from happytable.core.records import read_record
from happytable.lab.pool import Pool
from happytable.lab.statistics import share
from happytable.registry import GAMES

UNFITTED = 10_000
"""The coach's constants, and the expert's, were chosen on seeds below this."""
ENOUGH_CASES = 200
"""A band is judged only if this many games reach it, since the positions of one game share its outcome."""
NORMALS = ("normal",)
OTHER_BOTS = ("easy", "greedy", "expert")
"""Each game is between four of one kind. No constant was fitted to the first two."""
Options = dict[str, Any] | None


def played(game: str, levels: list[str], seed: int, options: Options = None) -> ht.Record:
    names = {**GAMES[game].bots, "greedy": f"happytable.games.{game}.bots.greedy:Greedy"}
    match = ht.Match.new(game, len(levels), seed, options)
    match.play_out(
        [resolve_name(names[level])(seed=4 * seed + seat) for seat, level in enumerate(levels)], seed
    )
    return match.to_record()


def forecasts(game: str, levels: tuple[str, ...], seed: int, options: Options) -> Any:
    """Rows of (game, stated chance, share of the win), for every seat and position before the end."""
    record = played(game, [levels[seed % len(levels)]] * 4, seed, options)
    *stated, outcome = review.chances(read_record(record, GAMES))
    return np.array([(seed, chance, won) for row in stated for chance, won in zip(row, outcome, strict=True)])


def calibration(
    game: str, rules: list[Options], pool: Pool, levels: tuple[str, ...] = NORMALS
) -> dict[str, Any]:
    """Over one game under each of these sets of options."""
    games = len(rules)
    rows = pool.executor.map(
        forecasts, [game] * games, [levels] * games, range(UNFITTED, UNFITTED + games), rules
    )
    seeds, stated, won = np.concatenate(list(rows)).T
    band = np.minimum(stated * 10, 9).astype(int)
    tenths = [
        _tenth(seeds[band == tenth], stated[band == tenth], won[band == tenth])
        for tenth in range(10)
        if len(set(seeds[band == tenth])) >= ENOUGH_CASES
    ]
    return {
        "games": games,
        "worst_gap": max((abs(tenth["stated"] - tenth["won"]) for tenth in tenths), default=None),
        "brier": np.mean((stated - won) ** 2),
        "constant_brier": np.mean((0.25 - won) ** 2),
        "tenths": tenths,
    }


def _tenth(seeds: Any, stated: Any, won: Any) -> dict[str, Any]:
    """The 95% interval of `won` takes each game, and not each position, as one draw."""
    games, game = np.unique(seeds, return_inverse=True)
    margin = 1.96 * np.linalg.norm(np.bincount(game, won - won.mean())) / len(won)
    interval = {"low": won.mean() - margin, "high": won.mean() + margin}
    return {"stated": stated.mean(), "won": won.mean(), **interval, "games": len(games)}


def faulted(game: str, seed: int) -> tuple[bool, bool, float]:
    """Whether the coach faults a `random` seat and an `expert` one, beside two `normal`, and its time."""
    record = played(game, ["random", "normal", "expert", "normal"], seed)
    started = time.perf_counter()
    found = ht.review(record)
    random, _, expert, _ = (any(faults) for faults in zip(found.costliest, found.habits, strict=True))
    return random, expert, time.perf_counter() - started


def fault_finding(game: str, games: int, pool: Pool) -> tuple[dict[str, Any], float]:
    """The shares of games with a mistake or a costly habit, and the slowest review's seconds."""
    random, expert, seconds = zip(
        *pool.executor.map(faulted, [game] * games, range(UNFITTED, UNFITTED + games)), strict=True
    )
    shares = {
        level: dict(zip(("share", "low", "high"), share(sum(found), games), strict=True))
        for level, found in (("random", random), ("expert", expert))
    }
    return {"games": games, **shares}, max(seconds)

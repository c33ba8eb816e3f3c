"""The coach's figures: whether its chances come true, and whom it finds fault with."""

import time
from collections.abc import Mapping
from functools import partial
from pkgutil import resolve_name
from typing import Any, NamedTuple

import numpy as np
from levels import bot_path
from reporting import note
from shoppers import Habits, Sitting

import happytable as ht
from happytable.coach import chart
from happytable.core.records import read_record, record_fields
from happytable.lab.pool import Pool
from happytable.lab.statistics import share
from happytable.registry import GAMES
from happytable.table.games.market.settings import MarketSettings

UNFITTED = 10_000
"""The experts' constants were chosen on seeds below this, and the chart was fitted on seeds of 64 bits."""
ENOUGH_CASES = 200
"""A band is judged only if this many games reach it, since the positions of one game share its outcome."""
Options = dict[str, Any] | None


class Table(NamedTuple):
    levels: list[str]
    reaction: list[float] | None = None


class RealTable(NamedTuple):
    """Simulated people at the real table in virtual time. Rivals take the other seats."""

    people: list[Habits]
    settings: MarketSettings


def _family(scans: bool) -> RealTable:
    people = [Habits(4, scans=scans, young=True), *(Habits(median, scans=scans) for median in (3, 2, 2))]
    return RealTable(people, MarketSettings(options={"kids": True}, even_out=True))


NORMALS = Table(["normal"] * 4)
UNTIMED = {
    **{level: Table([level] * 4) for level in ("normal", "easy", "greedy", "expert")},
    "mixed": Table(["random", "easy", "greedy", "normal"]),
}
TABLES: dict[str, Mapping[str, Table | RealTable]] = {
    "turkey": UNTIMED,
    "market": {
        **UNTIMED,
        "equally quick": Table(NORMALS.levels, [2, 2, 2, 2]),
        "one quicker": Table(NORMALS.levels, [1.6, 2, 2, 2]),
        "mixed speeds": Table(["normal", "easy", "greedy", "normal"], [4, 2.5, 3, 3.4]),
        "a person and rivals": RealTable([Habits(3.5)], MarketSettings()),
        "four people": RealTable([Habits(median) for median in (2, 2.4, 2.6, 3)], MarketSettings()),
        "a family": _family(scans=False),
        "a family slowed by large hands": _family(scans=True),
    },
}


def played(game: str, table: Table | RealTable, seed: int, options: Options = None) -> dict[str, Any]:
    if isinstance(table, RealTable):
        sitting = Sitting(table.people, table.settings, seed, [None] * (4 - len(table.people)))
        sitting.play()
        return record_fields(ht.to_json(sitting.record()))
    match = ht.Match.new(game, len(table.levels), seed, options)
    bots = [
        resolve_name(bot_path(game, level))(seed=4 * seed + seat) for seat, level in enumerate(table.levels)
    ]
    match.play_out(bots, seed, reaction=table.reaction)
    return record_fields(match.to_record())


def forecasts(game: str, table: Table | RealTable, seed: int, options: Options) -> Any:
    """Rows of (game, stated chance, share of the win), for every seat and position before the end."""
    record = played(game, table, seed, options)
    *stated, outcome = chart.chances(read_record(record, GAMES), record)
    return np.array([(seed, chance, won) for row in stated for chance, won in zip(row, outcome, strict=True)])


def calibration(
    game: str, rules: list[Options], pool: Pool, table: Table | RealTable = NORMALS
) -> dict[str, Any]:
    """Over one game under each of these sets of options."""
    games = range(UNFITTED, UNFITTED + len(rules))
    rows = pool.executor.map(partial(forecasts, game, table), games, rules, chunksize=10)
    seeds, stated, won = np.concatenate(list(rows)).T
    band = np.minimum(stated * 10, 9).astype(int)
    tenths = [
        _tenth(seeds[band == tenth], stated[band == tenth], won[band == tenth])
        for tenth in range(10)
        if len(set(seeds[band == tenth])) >= ENOUGH_CASES
    ]
    worst = max(tenths, key=lambda tenth: abs(tenth["stated"] - tenth["won"]), default=None)
    return {
        "games": len(games),
        "worst_gap": worst and abs(worst["stated"] - worst["won"]),
        "give_or_take": worst and worst["high"] - worst["won"],
        "brier": np.mean((stated - won) ** 2),
        "constant_brier": np.mean((0.25 - won) ** 2),
        "tenths": tenths,
    }


def at_each_table(game: str, games: int, experts_games: int, pool: Pool) -> dict[str, Any]:
    found = {}
    for name, table in TABLES[game].items():
        if count := experts_games if name == "expert" else games:
            each = found[name] = calibration(game, [None] * count, pool, table)
            if each["tenths"]:
                note("{}, {}: largest gap {worst_gap:.1%} ± {give_or_take:.1%}".format(game, name, **each))
    gaps = [each["worst_gap"] for each in found.values() if each["tenths"]]
    return {"worst_gap": max(gaps, default=None), "tables": found}


def _tenth(seeds: Any, stated: Any, won: Any) -> dict[str, Any]:
    """The 95% interval of `won` takes each game, and not each position, as one draw."""
    games, game = np.unique(seeds, return_inverse=True)
    margin = 1.96 * np.linalg.norm(np.bincount(game, won - won.mean())) / len(won)
    interval = {"low": won.mean() - margin, "high": won.mean() + margin}
    return {"stated": stated.mean(), "won": won.mean(), **interval, "games": len(games)}


def faulted(game: str, seed: int) -> tuple[bool, bool, float]:
    """Whether the coach faults a `random` seat and an `expert` one, beside two `normal`, and its time."""
    record = played(game, Table(["random", "normal", "expert", "normal"]), seed)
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

"""The arena's reactions, beside the same bots at the real table in virtual time.

The table is at its usual pace, which is the relaxed one for the children's game. It is told not to hurry a
race that no person can join, since here that is every race.
"""

import sys
from functools import partial
from math import inf, sqrt
from pathlib import Path
from typing import Any, NamedTuple

sys.path.append(str(Path(__file__).parents[1]))

from msgspec.structs import replace
from reporting import note

from happytable.lab.pool import Pool
from happytable.lab.standings import Wins
from happytable.lab.statistics import share
from happytable.lab.tournament import read_tournament
from happytable.table.games.market.handicaps import Shopper
from happytable.table.games.market.plugin import Market
from happytable.table.games.market.settings import MarketLobby, MarketSettings
from happytable.table.games.market.speeds import median_at
from happytable.table.games.market.timing import RaceTiming
from happytable.table.protocol.choices import Level
from tests.support.virtual import VirtualTable


class LineUp(NamedTuple):
    levels: list[Level]
    strengths: list[int]
    """Their speeds, as rungs of the table's ladder."""
    options: dict[str, Any]


LINE_UPS = {
    "one quicker": LineUp(["normal"] * 4, [34, 31, 31, 31], {}),
    "mixed": LineUp(["random", "easy", "normal", "normal"], [25, 23, 22, 19], {}),
    "children's": LineUp(["normal"] * 3, [22, 19, 16], {"kids": True}),
}


def at_the_table(line_up: LineUp, seed: int) -> list[float]:
    """Each bot's share of one game's win. The seats rotate, as in the arena."""
    count = len(line_up.levels)
    places = [(seat - seed) % count for seat in range(count)]
    first, *others = (
        Shopper(seat, f"bot {seat}", "bot", bot=line_up.levels[place], strength=line_up.strengths[place])
        for seat, place in enumerate(places)
    )
    # A table needs a person, so the first bot stands in for one who only watches.
    seats = (replace(first, face="cat", device="host", bot=None), *others)
    settings = MarketSettings(options=line_up.options, level=first.bot)
    lobby = MarketLobby("market", "host", seats, settings=settings, seats_made=count)
    table = VirtualTable(
        "market", seed, plugins={"market": Market(RaceTiming(among_bots=inf))}, entries=[lobby]
    )
    host = table.open("host")
    host.do("start")
    host.do("stand_in", seat=0, on=True)
    seated = [(seat.bot, seat.strength) for seat in table.state.lobby.seats]
    assert seated == [(line_up.levels[place], line_up.strengths[place]) for place in places]
    while table.state.stage == "playing":
        table.clock.run_next()
    winners = [places[seat] for seat in table.position.result.winners]
    return [(place in winners) / len(winners) for place in range(count)]


def agreement(line_up: LineUp, games: int, seed: int, pool: Pool) -> list[dict[str, Any]]:
    reaction = [median_at(strength) for strength in line_up.strengths]
    tournament = read_tournament("market", line_up.levels, line_up.options, seed, reaction)
    wins = Wins(tournament)
    pool.play(tournament, games, wins.add)
    played = pool.executor.map(partial(at_the_table, line_up), range(seed, seed + games), chunksize=20)
    rows = []
    for bot, seconds, won in zip(wins.standings().bots, reaction, zip(*played, strict=True), strict=True):
        table = share(sum(won), games)
        error = sqrt(sum(each * (1 - each) for each in (bot.win_share, table.value)) / games)
        note(f"market: {bot.name} at {seconds:.2f} s, arena {bot.win_share:.1%}, table {table.value:.1%}")
        rows.append(
            {
                "bot": bot.name,
                "reaction": seconds,
                "arena": {"value": bot.win_share, "low": bot.low, "high": bot.high},
                "table": table._asdict(),
                "standard_errors_apart": abs(bot.win_share - table.value) / (error or 1),
            }
        )
    return rows

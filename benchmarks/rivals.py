"""Whether rivals come to match a player: simulated people from their first game, at the real table.

Each plays ten games alone against three rivals, in virtual time. In the market they find a card in a
lognormal time (see shoppers.py), and in turkey they play as one of the bots. A figure is their share of the
wins, ties split, over the fourth to tenth games, where 0.25 is fair. Its 95% interval is over players, since
one player's games are not independent. A rank is the mean after ten games.

The baseline is the same player against three `normal` bots at their own speed, which do not adapt.
"""

from concurrent.futures import Executor
from functools import partial
from itertools import pairwise
from statistics import fmean
from typing import Any, NamedTuple

import msgspec
from reporting import mean_share, note, parser, report
from shoppers import Habits, Sitting

from happytable.games.turkey.game import TURKEY
from happytable.support.processes import cores, worker_pool
from happytable.table.games.market.settings import MarketSettings
from happytable.table.protocol.choices import Level
from happytable.table.protocol.notices import Report
from tests.support.virtual import VirtualTable

GAMES, SETTLING, RIVALS = 10, 3, 3
FIRST_SEED = 1000
"""The constants were tuned on lower seeds."""


class Kind(NamedTuple):
    game: str
    ability: Any
    """A median in seconds, or a bot's level."""
    players: int
    """Fewer where experts make the games slow."""


# Within each game, the weakest first.
KINDS = [
    *(Kind("market", median, 60) for median in (7, 3.5, 2, 1.2)),
    *(Kind("turkey", "easy", 100), Kind("turkey", "normal", 40), Kind("turkey", "expert", 24)),
]
BASELINE_SHARE = 0.2
"""Of the players."""


def at_the_market(median: float, bots: Level | None, games: int, seed: int) -> list[Report]:
    sitting, reports = Sitting([Habits(median)], MarketSettings(), seed, [bots] * RIVALS), []
    for _ in range(games):
        sitting.play()
        reports.append(sitting.report())
    return reports


def on_the_farm(level: Level, bots: Level | None, games: int, seed: int) -> list[Report]:
    table, player, reports = VirtualTable("turkey", seed), TURKEY.make_bot(level, seed), []
    page = table.open("a")
    page.do("sit", face="cat")
    for _ in range(RIVALS):
        page.do("add_bot", level=bots)
    for _ in range(games):
        page.do("start")
        while table.state.stage == "playing":
            table.finish_thinking(effort=1)
            if 0 in table.position.to_move():
                page.move(player.choose(table.state.playthrough.observe(0)))
            else:
                table.wait(2)
        reports.append(msgspec.convert(page.lobby["reports"][0], Report))
    return reports


def follow(pool: Executor, kind: Kind, bots: Level | None, players: int, games: int) -> dict[str, Any]:
    career = partial(at_the_market if kind.game == "market" else on_the_farm, kind.ability, bots, games)
    careers = list(pool.map(career, range(FIRST_SEED, FIRST_SEED + players)))
    wins = [[1 / each.winners if each.winners else 0 for each in reports] for reports in careers]
    shares = [fmean(own[min(SETTLING, games - 1) :]) for own in wins]
    share, reach, interval = mean_share(shares)
    figures = {
        "players": players,
        "win_share": share,
        "interval": interval,
        "by_game": [fmean(each) for each in zip(*wins, strict=True)],
        "last_rivals": fmean(reports[-1].rivals for reports in careers),
        "rank": fmean(max(each.rank for each in reports) for reports in careers),
    }
    note(f"{kind.game} {kind.ability}, {bots or 'matched'}: {share:.3f} ± {reach:.3f}")
    return figures


def main() -> None:
    asked = parser(__doc__)
    asked.add_argument("--scale", type=float, default=1, help="multiplies the number of players")
    flags = asked.parse_args()
    scale, games = (0, 1) if flags.smoke else (flags.scale, GAMES)
    matched: dict[str, dict[str, Any]] = {"market": {}, "turkey": {}}
    baseline: dict[str, dict[str, Any]] = {"market": {}, "turkey": {}}
    with worker_pool(cores()) as pool:
        for kind in KINDS:
            players, fewer = (max(round(kind.players * scale * share), 2) for share in (1, BASELINE_SHARE))
            matched[kind.game][str(kind.ability)] = follow(pool, kind, None, players, games)
            baseline[kind.game][str(kind.ability)] = follow(pool, kind, "normal", fewer, games)
    figures: dict[str, Any] = {}
    for name, side in (("matched", matched), ("baseline", baseline)):
        shares = [each["win_share"] for kinds in side.values() for each in kinds.values()]
        figures |= {f"{name}_lowest_win_share": min(shares), f"{name}_highest_win_share": max(shares)}
    pairs = [pair for kinds in matched.values() for pair in pairwise(kinds.values())]
    figures["ranks_rise"] = all(weaker["rank"] < better["rank"] for weaker, better in pairs)
    report({**figures, "matched": matched, "baseline": baseline}, flags.json)


if __name__ == "__main__":
    main()

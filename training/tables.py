"""A mixture of tables, which stands in for people when the coach's chart is fitted."""

from pkgutil import resolve_name
from random import Random
from typing import Any

import numpy as np

import happytable as ht
from happytable.core.bots import RandomBot
from happytable.registry import GAMES
from happytable.support.network import Training
from training import market, turkey

LEVELS = {"random": 1, "easy": 3, "greedy": 3, "normal": 4, "expert": 3}
"""With how often each is seated."""
SLIPS = (0, 0, 0, 0.1, 0.3)
TIMED = 0.6
SPEED_SPREADS = (0, 0.1, 0.25, 0.5)
"""Of the logarithm of a player's median."""
EFFORT = 0.25
"""An expert's, so that its games take less time."""


class Player:
    """A built-in bot that now and then makes any move at all."""

    def __init__(self, game: str, level: str, slips: float, rng: Random) -> None:
        names = {**GAMES[game].bots, "greedy": f"happytable.games.{game}.bots.greedy:Greedy"}
        effort = {"effort": EFFORT} if level == "expert" else {}
        self._bot: ht.Bot = resolve_name(names[level])(seed=rng.getrandbits(32), **effort)
        self._careless, self._slips, self._rng = RandomBot(rng.getrandbits(32)), slips, rng

    def choose(self, observation: ht.Observation) -> ht.Move | dict[str, Any]:
        return (self._careless if self._rng.random() < self._slips else self._bot).choose(observation)


def draw_kinds(players: int, rng: Random) -> list[tuple[str, float]]:
    """A level and a rate of slips for each seat. Two tables in three are all alike."""
    kinds = [(rng.choices([*LEVELS], [*LEVELS.values()])[0], rng.choice(SLIPS)) for _ in range(players)]
    return kinds[:1] * players if rng.random() < 2 / 3 else kinds


def draw_reaction(players: int, rng: Random) -> list[float]:
    """All as quick, or one player quicker or slower than the rest, or each with a speed of their own."""
    pace, spread = rng.uniform(1.5, 6), rng.choice(SPEED_SPREADS)
    differing = [rng.randrange(players)] if rng.random() < 0.5 else range(players)
    return [pace * rng.lognormvariate(0, spread * (seat in differing)) for seat in range(players)]


def played(game: str, number: int) -> ht.Record:
    rng = Random(f"table {game} {number}")
    players = rng.choice([3, 4, 4, 5])
    training: Training = "house" if rng.random() < 0.2 else "box"
    kinds = draw_kinds(players, rng)
    if game == "turkey":
        options: object = turkey.draw_options(training, np.random.default_rng(number))
        reaction = None
    else:
        options = market.draw_options(training, rng)
        reaction = draw_reaction(players, rng) if rng.random() < TIMED else None
    match = ht.Match.new(game, players, rng.getrandbits(64), ht.to_json(options))
    match.play_out([Player(game, *kind, rng) for kind in kinds], rng.getrandbits(64), reaction=reaction)
    return match.to_record()

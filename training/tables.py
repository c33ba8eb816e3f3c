"""A mixture of tables, which stands in for people when the coach's chart is fitted."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from pkgutil import resolve_name
from random import Random
from typing import Any, NamedTuple

sys.path.append(str(Path(__file__).parents[1] / "benchmarks"))

import numpy as np
from levels import bot_path
from shoppers import Habits, Sitting

import happytable as ht
from happytable.core.bots import RandomBot
from happytable.support.network import Training
from happytable.table.games.market.settings import MarketLobby, MarketSettings
from happytable.table.games.market.speeds import strength_at
from training import market, turkey

LEVELS = {"random": 1, "easy": 3, "greedy": 3, "normal": 4, "expert": 3}
"""With how often each is seated."""
SLIPS = (0, 0, 0, 0.1, 0.3)
SPEED_SPREADS = (0, 0.1, 0.25, 0.5)
"""Of the logarithm of a player's median."""
EFFORT = 0.25
"""The share of its budget that an expert has, so that its games take less time."""
Kind = tuple[str, float]
"""A level and a rate of slips."""


class Player:
    """A built-in bot that now and then makes any move at all."""

    def __init__(self, game: str, level: str, slips: float, rng: Random) -> None:
        effort = {"effort": EFFORT} if level == "expert" else {}
        self._bot: ht.Bot = resolve_name(bot_path(game, level))(seed=rng.getrandbits(32), **effort)
        self._careless, self._slips, self._rng = RandomBot(rng.getrandbits(32)), slips, rng

    def choose(self, observation: ht.Observation) -> ht.Move | dict[str, Any]:
        return (self._careless if self._rng.random() < self._slips else self._bot).choose(observation)


def _draw_kind(levels: list[str], rng: Random) -> Kind:
    return rng.choices(levels, [LEVELS[level] for level in levels])[0], rng.choice(SLIPS)


def mostly_alike(levels: list[str], players: int, rng: Random) -> list[Kind]:
    """Two tables in three are all alike."""
    kinds = [_draw_kind(levels, rng) for _ in range(players)]
    return kinds[:1] * players if rng.random() < 2 / 3 else kinds


def one_who_knows_the_game(players: int, rng: Random) -> list[Kind]:
    """Among beginners, as a parent is among children."""
    kinds = [("normal", 0.0), *(_draw_kind(["random", "easy", "greedy"], rng) for _ in range(players - 1))]
    return rng.sample(kinds, players)


def draw_reaction(players: int, rng: Random) -> list[float]:
    """All as quick, or one player quicker or slower than the rest, or each with a speed of their own."""
    pace, spread = rng.uniform(1.5, 6), rng.choice(SPEED_SPREADS)
    differing = [rng.randrange(players)] if rng.random() < 0.5 else range(players)
    return [pace * rng.lognormvariate(0, spread * (seat in differing)) for seat in range(players)]


def at_a_real_table(game: str, rng: Random) -> dict[str, Any]:
    """Simulated people and their rivals in virtual time, with the handicaps that a family would have."""
    players, scans, for_a_child = rng.choice([3, 4, 4, 5]), rng.random() < 0.5, rng.random() < 0.3
    medians = draw_reaction(players, rng)[: rng.choice([1, players, players, rng.randint(2, players)])]
    people = [Habits(median, scans=scans) for median in medians]
    if for_a_child:
        people[0] = Habits(medians[0] * rng.uniform(1.3, 2.5), scans=scans, young=True)
    settings = MarketSettings(
        options={"kids": rng.random() < (0.7 if for_a_child else 0.15)},
        even_out=rng.random() < (0.8 if for_a_child else 0.25),
        call_it=rng.random() < 0.2,
        strength=MarketLobby.LADDER.rung(strength_at(max(each.median for each in people)) + rng.gauss(0, 3)),
    )
    sitting = Sitting(people, settings, rng.getrandbits(64), [None] * (players - len(people)))
    sitting.play()
    return sitting.record()


def a_family(game: str, rng: Random) -> dict[str, Any]:
    """Adults with a child or a grandparent, set up as Home would. The help leaves them closely matched."""
    young, scans = rng.random() < 0.7, rng.random() < 0.5
    slower = Habits(rng.uniform(3, 6.5), scans=scans, young=young, more_time=not young)
    adults = [Habits(rng.uniform(1.6, 3.2), scans=scans) for _ in range(rng.choice([2, 3, 3, 4]))]
    settings = MarketSettings(options={"kids": young and rng.random() < 0.7}, pace="relaxed", even_out=True)
    sitting = Sitting([slower, *adults], settings, rng.getrandbits(64))
    sitting.play()
    return sitting.record()


def between_bots(
    draw_kinds: Callable[[int, Random], list[Kind]], timed: float, game: str, rng: Random
) -> ht.Record:
    """`timed` is the chance that the bots have reactions."""
    players = rng.choice([3, 4, 4, 5])
    training: Training = "house" if rng.random() < 0.2 else "box"
    kinds = draw_kinds(players, rng)
    if game == "turkey":
        options: object = turkey.draw_options(training, np.random.default_rng(rng.getrandbits(32)))
    else:
        options = market.draw_options(training, rng)
    reaction = draw_reaction(players, rng) if rng.random() < timed else None
    match = ht.Match.new(game, players, rng.getrandbits(64), ht.to_json(options))
    match.play_out([Player(game, *kind, rng) for kind in kinds], rng.getrandbits(64), reaction=reaction)
    return match.to_record()


class Part(NamedTuple):
    play: Callable[[str, Random], object]
    """(game, rng) to a record."""
    tables: int
    weight: int
    """How many times each of its games is counted, which is quicker than playing more."""


_ANY = partial(mostly_alike, [*LEVELS])
_QUICK = partial(mostly_alike, [level for level in LEVELS if level != "expert"])
_EXPERTS = partial(mostly_alike, ["expert"])
MIXTURES = {
    "turkey": [
        Part(partial(between_bots, _ANY, 0), 12_000, 3),
        Part(partial(between_bots, _QUICK, 0), 48_000, 1),
        Part(partial(between_bots, one_who_knows_the_game, 0), 24_000, 4),
    ],
    "market": [
        Part(partial(between_bots, _ANY, 0.6), 12_000, 2),
        Part(partial(between_bots, _QUICK, 0.6), 36_000, 1),
        Part(at_a_real_table, 12_000, 3),
        Part(partial(between_bots, _EXPERTS, 0.2), 4_000, 6),
        Part(a_family, 6_000, 4),
    ],
}

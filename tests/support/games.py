"""Every kind of game, and random play through one."""

from itertools import product
from pathlib import Path
from random import Random

import pytest

import happytable as ht
from happytable.core.options import options_of
from happytable.registry import GAMES

ROOT = Path(__file__).parents[2]
PAGE_SOURCE = ROOT / "page"
RECORDS = ROOT / "tests" / "records"
OPTIONS = {
    "turkey": [
        {"refill_inspected": refill, "slaughter_tie": tie, "open_piles": shown}
        for refill, tie, shown in product((False, True), ("nearest", "heaviest"), (False, True))
    ],
    "market": [{"kids": kids, "wild_clearance": wild} for kids, wild in product((False, True), repeat=2)],
}
"""Every mixture of the options of the first release."""


def mixture(game, seed):
    """Every option drawn from its whole range, and most often from its ends."""
    rng = Random(f"{game} {seed}")

    def one(values):
        return rng.choice([values[0], values[-1], rng.choice(values)])

    return {
        name: [one(each.values) for _ in range(one(each.lengths))] if each.lengths else one(each.values)
        for name, each in options_of(GAMES[game].options).items()
    }


VARIANTS = [
    (game, players, options)
    for game, mixtures in (("turkey", 6), ("market", 3))
    for players in (3, 4, 5)
    for options in (*OPTIONS[game], *(mixture(game, f"{players} {n}") for n in range(mixtures)))
]
every_variant = pytest.mark.parametrize(("game", "players", "options"), VARIANTS)
both_games = pytest.mark.parametrize("game", list(OPTIONS))
every_count = pytest.mark.parametrize("players", [3, 4, 5])


def wander(game, players=4, options=None, seed=0):
    """One match, at its start and after each move. Any seat makes any legal move, in any order."""
    match, rng = ht.Match.new(game, players, seed, options), Random(seed)
    yield match
    while not match.over:
        match.play(rng.choice(match.legal_moves(rng.choice(match.to_move))))
        yield match


def finished(game, players=4, options=None, seed=0, level="random"):
    match = ht.Match.new(game, players, seed, options)
    match.play_out([ht.make_bot(game, level, seed)] * players, seed)
    return match


_FINES = "fines must be a list of 1 to 3 whole numbers, each from 0 to 5"
BAD_OPTIONS = [
    (game, options, f"options: {line}")
    for game, options, line in [
        ("turkey", {"coops": 6}, "coops must be a whole number from 3 to 5, not 6"),
        ("turkey", {"coops": "many"}, "coops must be a whole number from 3 to 5, not 'many'"),
        ("turkey", {"rebound": True}, "rebound must be a whole number from 0 to 5, not True"),
        ("turkey", {"rebound": -1}, "rebound must be a whole number from 0 to 5, not -1"),
        ("turkey", {"inspection_at": 5}, "inspection_at must be a whole number from 2 to 4, not 5"),
        ("turkey", {"feed_cards": 5}, "feed_cards must be a whole number from 6 to 14, not 5"),
        ("turkey", {"fines": []}, f"{_FINES}, not []"),
        ("turkey", {"fines": [2, 6]}, f"{_FINES}, not [2, 6]"),
        ("turkey", {"fines": [1, 1, 1, 1]}, f"{_FINES}, not [1, 1, 1, 1]"),
        (
            "turkey",
            {"set_points": [1, 3]},
            "set_points must be a list of 5 whole numbers, each from 0 to 99, not [1, 3]",
        ),
        ("turkey", {"slaughter_tie": "lot"}, "slaughter_tie must be one of nearest, heaviest, not 'lot'"),
        ("market", {"singles": 1}, "singles must be true or false, not 1"),
        ("market", {"going_out_bonus": 21}, "going_out_bonus must be a whole number from 0 to 20, not 21"),
        (
            "market",
            {"coops": 4},
            "market has no 'coops'; it has wild_clearance, kids, singles, going_out_bonus",
        ),
    ]
]
"""Each with the one line that refuses it, wherever it is given."""

"""Games of turkey that the arena cannot play: a reader's, and the expert's against its released self.

The reader runs a copy of the expert on each rival's own observation, and so knows each exact mix. It tries
its picks against all of theirs, and makes the best. It names diets and chooses portions as the expert does.
"""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import released

import happytable as ht
from happytable.games.turkey.bots import observed_batches, picking
from happytable.games.turkey.bots.expert import PLAYOUTS
from happytable.games.turkey.bots.search import Search
from happytable.support.arrays import Array

PLAYERS = 4
Player = Callable[[ht.Match, int], Any]
Mix = Callable[[ht.Match, int], Array]


def reader_against_experts(seed: int) -> float:
    def mix(match: ht.Match, seat: int) -> Array:
        return Search(match.observe(seat), PLAYOUTS, np.random.default_rng(0)).mix()

    return _share(seed, _reader(mix, seed), _expert(seed + 1))


def reader_against_released(folder: Path, seed: int) -> float:
    search = released.module(folder, ".games.turkey.search").Search

    def mix(match: ht.Match, seat: int) -> Array:
        seen = released.observation(folder, match, seat)
        found: Array = search(seen, PLAYOUTS, np.random.default_rng(0)).picking_game()[1][seat]
        return found

    return _share(seed, _reader(mix, seed), _released_expert(folder, seed + 1))


def expert_against_released(folder: Path, seed: int) -> float:
    return _share(seed, _expert(seed), _released_expert(folder, seed + 1))


def _share(seed: int, one: Player, others: Player) -> float:
    match, mine = ht.Match.new("turkey", PLAYERS, seed), seed % PLAYERS
    while match.result is None:
        # A copy can be asked for a rival's mix only until that rival has picked.
        seat = mine if mine in match.to_move else match.to_move[0]
        match.play((one if seat == mine else others)(match, seat))
    return (mine in match.result.winners) / len(match.result.winners)


def _expert(seed: int) -> Player:
    bot = ht.make_bot("turkey", "expert", seed)
    return lambda match, seat: bot.choose(match.observe(seat))


def _released_expert(folder: Path, seed: int) -> Player:
    bot = released.module(folder).make_bot("turkey", "expert", seed)
    return lambda match, seat: ht.to_json(bot.choose(released.observation(folder, match, seat)))


def _reader(mix: Mix, seed: int) -> Player:
    expert = _expert(seed)

    def play(match: ht.Match, seat: int) -> object:
        seen = match.observe(seat)
        if seen.view.phase != "pick":
            return expert(match, seat)
        now = observed_batches.present(seen)
        picks = np.indices([now.pick_count] * PLAYERS).reshape(PLAYERS, -1)
        odds = np.prod([mix(match, rival)[picks[rival]] for rival in range(PLAYERS) if rival != seat], axis=0)
        worth = np.bincount(picks[seat], odds * picking.payoffs(now, picks)[seat])
        return seen.legal_moves[int(worth.argmax())]

    return play

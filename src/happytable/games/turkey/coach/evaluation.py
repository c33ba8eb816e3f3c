"""What the coach needs of turkey; see happytable.coach.review.Evaluation."""

from random import Random
from typing import Any

import numpy as np

from happytable.core.coaching import MoveComparison
from happytable.core.playthrough import Playthrough
from happytable.core.types import Move, Observation
from happytable.games.turkey.batch import Batch
from happytable.games.turkey.bots import observed_batches, picking, win_chances
from happytable.games.turkey.bots.search import Search
from happytable.games.turkey.pieces import BOX
from happytable.support.arrays import Array

PLAYOUTS = 4000
SAMPLES_PER_PICK = 25
# Both were chosen with other seeds than the benchmark's.
INDIFFERENCE = 0.2
"""A pick this much better, in chance of winning, is taken to be e times as likely."""
SHARPENING = 0.3
"""The network learnt from tables that overturn a lead more often than ordinary players do, so its odds are
sharpened: by this much with the whole deck to come, and by less as it runs down. It is a compromise: games
between normal bots call for 0.45, and games between experts for none."""


def chances(play: Playthrough, rng: Random) -> Array:
    now = observed_batches.present(play.observe(None))
    if play.state.phase != "pick":
        return _sharpened(picking.judged(now), now)[:, 0]
    # Try picks at random to see which are good, then take everyone to favour those.
    luck, shape = np.random.default_rng(rng.getrandbits(32)), (now.players, SAMPLES_PER_PICK * now.pick_count)
    tried = luck.permuted(np.broadcast_to(np.arange(shape[1]) % now.pick_count, shape), axis=1)
    by_pick = np.take_along_axis(_after_picks(now, tried), tried.argsort(axis=1), axis=1)
    worth = by_pick.reshape(now.players, now.pick_count, -1).mean(axis=2)
    likely = (worth[:, None] / INDIFFERENCE + luck.gumbel(size=(*shape, now.pick_count))).argmax(axis=-1)
    estimate: Array = _after_picks(now, likely).mean(axis=1)
    return estimate


def _after_picks(now: Batch, picks: Array) -> Array:
    return _sharpened(picking.payoffs(now, picks), now)


def _sharpened(chances: Array, now: Batch) -> Array:
    odds = chances ** (1 + SHARPENING * now.cards_left / BOX.deck_size)
    estimate: Array = odds / odds.sum(axis=0)
    return estimate


def compare(observation: Observation, move: Move, rng: Random) -> MoveComparison:
    outcomes = Search(observation, PLAYOUTS, np.random.default_rng(rng.getrandbits(32))).outcomes()
    # A portion involves no chance, and has a single exact sample.
    choosing, measuring = (
        np.array_split(outcomes, 2, axis=1) if outcomes.shape[1] > 1 else (outcomes, outcomes)
    )
    best = int(choosing.mean(axis=1).argmax())
    played, worst = observation.legal_moves.index(move), float(outcomes.mean(axis=1).min())
    return MoveComparison(observation.legal_moves[best], measuring[best], measuring[played], worst)


def extras(play: Playthrough, record: dict[str, Any], automatic: list[int]) -> dict[str, Any]:
    return {"network": win_chances.training_for(play.options)}

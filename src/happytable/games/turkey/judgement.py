"""What the coach needs of turkey; see happytable.coach.review.Judgement."""

from random import Random

import numpy as np

from happytable.core.network import Array
from happytable.core.playthrough import Playthrough
from happytable.core.types import Move, Observation
from happytable.games.turkey import habits, outlook, recall
from happytable.games.turkey.search import Search

PLAYOUTS = 4000
PICKINGS = 200


def chances(play: Playthrough, rng: Random) -> Array:
    batch = recall.present(play.observe(None))
    if play.state.phase == "pick":
        luck = np.random.default_rng(rng.getrandbits(32))
        batch = batch.select(np.zeros(PICKINGS, np.intp))
        styles = habits.draw_styles(batch.players * PICKINGS, luck).reshape(batch.players, PICKINGS, -1)
        liking = habits.liking(batch, styles)
        batch.pick(np.arange(PICKINGS), (liking + luck.gumbel(size=liking.shape)).argmax(axis=-1))
    habits.eat_for_points(batch)
    # All are taken to be equally good from here on.
    estimate: Array = outlook.chances(batch, np.ones((batch.players, 1))).mean(axis=1)
    return estimate


def compare(observation: Observation, move: Move, rng: Random) -> tuple[Move, Array]:
    outcomes = Search(observation, PLAYOUTS, np.random.default_rng(rng.getrandbits(32))).outcomes()
    # A portion involves no chance, and has a single exact sample.
    choosing, measuring = (
        np.array_split(outcomes, 2, axis=1) if outcomes.shape[1] > 1 else (outcomes, outcomes)
    )
    best = int(choosing.mean(axis=1).argmax())
    return observation.legal_moves[best], measuring[best] - measuring[observation.legal_moves.index(move)]

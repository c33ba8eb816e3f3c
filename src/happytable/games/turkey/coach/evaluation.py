"""What the coach needs of turkey; see happytable.coach.review.Evaluation."""

from random import Random
from typing import Any

import numpy as np

from happytable.core.coaching import MoveComparison
from happytable.core.playthrough import Playthrough
from happytable.core.types import Move, Observation
from happytable.games.turkey.bots import win_chances
from happytable.games.turkey.bots.search import Search

PLAYOUTS = 4000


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

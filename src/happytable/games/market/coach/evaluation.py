"""What the coach needs of the market; see happytable.coach.review.Evaluation."""

from random import Random
from typing import Any

from happytable.core.playthrough import Playthrough
from happytable.core.types import Move, Observation
from happytable.games.market.bots import expert, win_chances
from happytable.games.market.bots.hidden_hands import HiddenHands
from happytable.games.market.coach.races import read_races, study_races
from happytable.support.arrays import Array

PLAYOUTS = 640
DRAWINGS = 100


def chances(play: Playthrough, rng: Random) -> Array:
    return win_chances.chances([play.state])[:, 0]


def compare(observation: Observation, move: Move, rng: Random) -> tuple[Move, Array, Array]:
    best = expert.best_move(observation, PLAYOUTS, rng)
    outcomes = expert.outcomes(HiddenHands(observation), [best, move], DRAWINGS if best != move else 1, rng)
    return best, outcomes[0], outcomes[1]


def extras(play: Playthrough, record: dict[str, Any], automatic: list[int]) -> dict[str, Any]:
    races = read_races(record.get("races"), play)
    network = win_chances.training_for(play.options)
    return {"racers": study_races(play, races, automatic), "timed": bool(races), "network": network}

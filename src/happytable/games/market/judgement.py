"""What the coach needs of the market; see happytable.coach.review.Judgement."""

from random import Random

from happytable.core.network import Array
from happytable.core.playthrough import Playthrough
from happytable.core.types import Move, Observation
from happytable.games.market import expert, outlook
from happytable.games.market.memory import Memory

PLAYOUTS = 640
DRAWINGS = 100


def chances(play: Playthrough, rng: Random) -> Array:
    return outlook.chances([play.state])[:, 0]


def compare(observation: Observation, move: Move, rng: Random) -> tuple[Move, Array]:
    best = expert.best_move(observation, PLAYOUTS, rng)
    outcomes = expert.outcomes(Memory(observation), [best, move], DRAWINGS if best != move else 1, rng)
    return best, outcomes[0] - outcomes[1]

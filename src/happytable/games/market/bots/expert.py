"""The market's `expert`: it samples the hands that it cannot see, and tries each move in every sample."""

from random import Random

from happytable.core.bots import moves_to_choose_from
from happytable.core.types import Move, Observation
from happytable.games.market.bots import win_chances
from happytable.games.market.bots.hidden_hands import HiddenHands
from happytable.games.market.rules import State
from happytable.games.market.views import View
from happytable.support.arrays import Array

PLAYOUTS = 240
"""The budget for one decision: a playout is one move in one sample, judged by the network."""
FINALISTS = 6


class Expert:
    def __init__(self, seed: int | None = None, effort: float = 1.0) -> None:
        self._rng = Random(seed)
        self._playouts = PLAYOUTS * effort

    def choose(self, observation: Observation) -> Move:
        moves = moves_to_choose_from(observation, View)
        if len(moves) == 1:
            return moves[0]
        return best_move(observation, self._playouts, self._rng)


def best_move(observation: Observation, playouts: float, rng: Random) -> Move:
    """Half of the budget ranks all the moves, and the other half chooses among the best few."""
    hidden, moves = HiddenHands(observation), observation.legal_moves
    for keep in (FINALISTS, 1):
        if len(moves) > keep:
            drawings = max(1, int(playouts / 2 / len(moves)))
            means = outcomes(hidden, moves, drawings, rng).mean(axis=1)
            moves = [moves[index] for index in (-means).argsort(kind="stable")[:keep]]
    return moves[0]


def outcomes(hidden: HiddenHands, moves: list[Move], drawings: int, rng: Random) -> Array:
    """The mover's chance of winning, shaped (moves, samples). Every move uses the same samples."""
    worlds = [hidden.sample(rng) for _ in range(drawings)]
    after = [_after(world, move) for move in moves for world in worlds]
    mine: Array = win_chances.chances(after)[moves[0].seat].reshape(len(moves), drawings)
    return mine


def _after(world: State, move: Move) -> State:
    state = world.copy()
    state.play(move)
    return state

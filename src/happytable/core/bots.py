"""The bot that suits every game."""

from random import Random

from happytable.core.types import Move, Observation


class RandomBot:
    """Any legal move, but it passes only when it must."""

    def __init__(self, seed: int | None = None) -> None:
        self._rng = Random(seed)

    def choose(self, observation: Observation) -> Move:
        moves = observation.legal_moves
        if not moves:
            raise ValueError("this seat has no move to choose")
        return self._rng.choice([move for move in moves if move.type != "pass"] or moves)

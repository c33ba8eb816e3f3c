"""What every bot needs, and the bot that suits every game."""

from random import Random

from happytable.core.types import Move, Observation


def moves_to_choose_from(observation: Observation, view: type = object) -> list[Move]:
    """The legal moves, of which there must be one. `view` is the class of view that the bot understands."""
    if not isinstance(observation.view, view):
        raise ValueError("this is not an observation of the bot's game")
    if not observation.legal_moves:
        raise ValueError("this seat has no move to choose")
    return observation.legal_moves


class RandomBot:
    """Any legal move, but it passes only when it must."""

    def __init__(self, seed: int | None = None) -> None:
        self._rng = Random(seed)

    def choose(self, observation: Observation) -> Move:
        moves = moves_to_choose_from(observation)
        return self._rng.choice([move for move in moves if move.type != "pass"] or moves)

"""Converts the engines' observations and moves to a learner's arrays and action numbers."""

from typing import Any, Protocol

import numpy as np

from happytable.core.game import Game
from happytable.core.types import Move, Observation
from happytable.support.arrays import Array

MASKED = ("replace", "raise")


class Encoding(Protocol):
    """What each game's `encoding` module supplies. The last action is always "wait"."""

    VERSION: int

    def check(self, options: Any) -> None:
        """Raises ValueError, naming an option that it cannot hold."""

    def action_count(self, players: int) -> int: ...

    def observation_size(self, players: int) -> int: ...

    def action_of(self, move: Move, view: object) -> int: ...

    def encode(self, observation: Observation) -> Array: ...


class ArrayConverter:
    def __init__(self, game: Game, players: int, options: Any) -> None:
        self.encoding: Encoding = game.part("encoding")
        self.encoding.check(options)
        self.actions = self.encoding.action_count(players)
        self.size = self.encoding.observation_size(players)
        self.wait = self.actions - 1

    def moves(self, observation: Observation) -> dict[int, Move]:
        return {self.encoding.action_of(move, observation.view): move for move in observation.legal_moves}

    def mask(self, observation: Observation, acting: bool = True) -> Array:
        mask = np.zeros(self.actions, np.int8)
        mask[(acting and list(self.moves(observation))) or [self.wait]] = 1
        return mask

    def arrays(self, observation: Observation, acting: bool = True) -> dict[str, Array]:
        return {
            "observation": self.encoding.encode(observation),
            "action_mask": self.mask(observation, acting),
        }

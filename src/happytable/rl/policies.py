"""A trained policy as a bot."""

from abc import ABC, abstractmethod

import numpy as np

from happytable.core.bots import moves_to_choose_from
from happytable.core.errors import IllegalMove
from happytable.core.types import Move, Observation
from happytable.registry import GAMES
from happytable.rl.conversion import ArrayConverter
from happytable.support.arrays import Array


class PolicyBot(ABC):
    """Subclass it and write `policy`; the subclass is then a bot for Match and for the arena."""

    def __init__(self, seed: int | None = None) -> None:
        self.rng = np.random.default_rng(seed)

    @abstractmethod
    def policy(self, observation: Array, action_mask: Array) -> int:
        """An action, from the arrays that the environments give one agent."""

    def choose(self, observation: Observation) -> Move:
        kind = type(moves_to_choose_from(observation)[0])
        game = next(game for game in GAMES.values() if kind in game.moves)
        converter = ArrayConverter(game, observation.view.players, observation.view.options)
        arrays, moves = converter.arrays(observation), converter.moves(observation)
        action = int(self.policy(arrays["observation"], arrays["action_mask"]))
        if action not in moves:
            raise IllegalMove(f"the policy chose action {action}, which is masked")
        return moves[action]

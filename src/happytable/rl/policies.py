"""A trained policy as a bot."""

from abc import ABC, abstractmethod

import numpy as np

from happytable.core.errors import IllegalMove
from happytable.core.network import Array
from happytable.core.types import Move, Observation
from happytable.registry import GAMES
from happytable.rl.coding import Coding


class PolicyBot(ABC):
    """Subclass it and write `policy`; the subclass is then a bot for Match and for the arena."""

    def __init__(self, seed: int | None = None) -> None:
        self.rng = np.random.default_rng(seed)

    @abstractmethod
    def policy(self, observation: Array, action_mask: Array) -> int:
        """An action, from the arrays that the environments give one agent."""

    def choose(self, observation: Observation) -> Move:
        if not observation.legal_moves:
            raise ValueError("this seat has no move to choose")
        game = next(game for game in GAMES.values() if type(observation.legal_moves[0]) in game.moves)
        coding = Coding(game, observation.view.players)
        arrays, moves = coding.arrays(observation), coding.moves(observation)
        action = int(self.policy(arrays["observation"], arrays["action_mask"]))
        if action not in moves:
            raise IllegalMove(f"the policy chose action {action}, which is masked")
        return moves[action]

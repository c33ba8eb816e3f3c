"""Turkey's `expert`: a perfect memory, a guess at each rival's habits, and a search for the best chance."""

import numpy as np

from happytable.core.types import Move, Observation
from happytable.games.turkey.bots.search import Search

PLAYOUTS = 2000


class Expert:
    def __init__(self, seed: int | None = None, effort: float = 1.0) -> None:
        self._rng = np.random.default_rng(None if seed is None else abs(seed))
        self._playouts = PLAYOUTS * effort

    def choose(self, observation: Observation) -> Move:
        search = Search(observation, self._playouts, self._rng)
        if observation.view.phase == "pick":
            mix = search.mix()
            return observation.legal_moves[self._rng.choice(len(mix), p=mix)]
        return observation.legal_moves[int(search.outcomes().mean(axis=1).argmax())]

"""OpenSpiel's own searches against random players: `python examples/openspiel_search.py [SIMULATIONS]`."""

import sys
from typing import Any

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts
from open_spiel.python.bots.uniform_random import UniformRandomBot

import happytable.rl.openspiel  # noqa: F401


def play(name: str, search: Any, simulations: int) -> list[float]:
    game, rng = pyspiel.load_game(name), np.random.RandomState(1)
    rollouts = mcts.RandomRolloutEvaluator(1, rng)
    searcher = search(game=game, evaluator=rollouts, uct_c=1.0, max_simulations=simulations, random_state=rng)
    others = [UniformRandomBot(seat, rng) for seat in range(1, game.num_players())]
    bots, state = [searcher, *others], game.new_initial_state()
    while not state.is_terminal():
        if state.is_chance_node():
            outcomes, odds = zip(*state.chance_outcomes(), strict=True)
            state.apply_action(rng.choice(outcomes, p=odds))
        else:
            state.apply_action(bots[state.current_player()].step(state))
    return list(state.returns())


if __name__ == "__main__":
    budget = int(sys.argv[1]) if sys.argv[1:] else 100
    for loaded in ("happytable_turkey(players=3)", "happytable_market(players=3,kids=True)"):
        # Plain MCTS sees the hidden picks and hands; the information-set kind resamples them.
        for kind in (mcts.MCTSBot, ismcts.ISMCTSBot):
            print(loaded, kind.__name__, "returns", play(loaded, kind, budget))

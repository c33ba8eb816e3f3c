"""Random-play decisions per CPU second, four players, beside OpenSpiel. It needs the rl extra.

Dealing is included, and chance is no decision. OpenSpiel's rate is that of an equal number of decisions in
each of its two games; the ratios against the quicker game alone are given too.
"""

import os
import time
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import harmonic_mean, median
from typing import Any

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import numpy as np
import pyspiel
from reporting import parser, report

import happytable as ht
from happytable import rl
from happytable.games.turkey.batch import Batch, play_at_random
from happytable.games.turkey.pieces import Options

PEERS = ("goofspiel(players=4,num_cards=13)", "crazy_eights(players=4)")
BATCH = 16_384
ROUNDS, SECONDS = 5, 1.0
rng, numpy_rng = Random(1), np.random.default_rng(1)


def match_game(game: str) -> int:
    match, decisions = ht.Match.new(game, 4, rng.getrandbits(32)), 0
    while not match.over:
        match.play(rng.choice(match.legal_moves(rng.choice(match.to_move))))
        decisions += 1
    return decisions


def batch_games() -> int:
    batch = Batch(4, Options(), BATCH)
    batch.shuffle_and_start(np.arange(BATCH), numpy_rng)
    return play_at_random(batch, numpy_rng)


def vector_steps() -> Callable[[], int]:
    env = rl.vector_env("turkey", 4)
    step = env.reset(seed=1)

    def advance() -> int:
        nonlocal step
        # Only the seats that have a choice draw lots, as in the other loops.
        actions, choosing = np.full((env.games, 4), env.action_count - 1), ~step.masks[:, :, -1]
        allowed = step.masks[choosing]
        lots = numpy_rng.integers(2**16, size=allowed.shape, dtype=np.uint16) | 1
        actions[choosing] = (allowed * lots).argmax(axis=-1)
        step = env.step(actions)
        return len(allowed)

    return advance


def peer_game(game: Any, observing: bool) -> int:
    state, decisions = game.new_initial_state(), 0
    while not state.is_terminal():
        if state.is_chance_node():
            # Every chance node of these games is uniform.
            state.apply_action(rng.choice(state.legal_actions()))
            continue
        together = state.is_simultaneous_node()
        players = range(4) if together else [state.current_player()]
        for player in players if observing else ():
            state.observation_tensor(player)
        actions = [rng.choice(state.legal_actions(player)) for player in players]
        state.apply_actions(actions) if together else state.apply_action(actions[0])
        decisions += len(actions)
    return decisions


def peer_in_cpp(game: Any) -> Callable[[], int]:
    bots = [pyspiel.make_uniform_random_bot(player, player) for player in range(4)]

    def play(seed: int) -> Any:
        pyspiel.evaluate_bots(state := game.new_initial_state(), bots, seed)
        return state

    # Counting is Python's work, so it is done beforehand, on other games.
    each = sum(step.player >= 0 for seed in range(500) for step in play(seed).full_history()) / 500
    return lambda: round(each * len([play(rng.getrandbits(30)) for _ in range(20)]))


def rate(work: Callable[[], int], seconds: float) -> float:
    decisions, started = 0, time.process_time()
    while time.process_time() - started < seconds:
        decisions += work()
    return decisions / (time.process_time() - started)


def main() -> None:
    flags = parser(__doc__).parse_args()
    works: dict[str, Callable[[], int]] = {
        f"match_{game}": partial(match_game, game) for game in ("turkey", "market")
    }
    works |= {"batch": batch_games, "vector": vector_steps()}
    names = [peer.partition("(")[0] for peer in PEERS]
    for name, game in zip(names, map(pyspiel.load_game, PEERS), strict=True):
        works[f"{name}_loop"] = partial(peer_game, game, False)
        works[f"{name}_observing"] = partial(peer_game, game, True)
        works[f"{name}_cpp"] = peer_in_cpp(game)
    count, seconds = (1, 0.05) if flags.smoke else (ROUNDS, SECONDS)
    # They take turns, so that changes in the machine's speed affect all of them alike.
    rounds = [{name: rate(work, seconds) for name, work in works.items()} for _ in range(count)]
    rates = {name: round(median(each[name] for each in rounds)) for name in works}

    def ratios(combine: Callable[[list[int]], float]) -> dict[str, float]:
        peer = {
            way: combine([rates[f"{name}_{way}"] for name in names]) for way in ("loop", "observing", "cpp")
        }
        return {
            "match_ratio": min(rates["match_turkey"], rates["match_market"]) / peer["loop"],
            "batch_ratio": rates["batch"] / peer["cpp"],
            "vector_ratio": rates["vector"] / peer["observing"],
        }

    report(
        {**ratios(harmonic_mean), "against_the_quicker": ratios(max), "decisions_a_second": rates}, flags.json
    )


if __name__ == "__main__":
    main()

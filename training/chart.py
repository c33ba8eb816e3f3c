"""Fit the coach's chart to a mixture of tables: `python -m training.chart GAME`.

Do it again whenever the game's experts have been trained again, since it corrects their networks.
"""

from argparse import ArgumentParser
from functools import partial
from itertools import count, islice

import numpy as np

from happytable.registry import GAMES
from happytable.support.arrays import Array
from happytable.support.network import Correction
from happytable.support.processes import cores, worker_pool
from training import learner, tables
from training.chart_examples import Example, example

FIRST, SECOND = 32, 16
PASSES = 8
TRACE = 0.6


def fit(game: str, examples: list[Example]) -> learner.Learner:
    rng = np.random.default_rng(1)
    network = Correction(learner.new_weights(examples[0].features.shape[-1], FIRST, SECOND, rng))
    fitting = learner.Learner(network, learner.GAMES / game / "coach" / Correction.FILE, rng)
    by_players = [[each for each in examples if len(each.won) == players] for players in (3, 4, 5)]
    features = [
        np.concatenate([each.features for each in some], axis=1, dtype=np.float32) for some in by_players
    ]
    for done in range(PASSES):
        targets = [
            _targets(some, network.chances(seen)) for some, seen in zip(by_players, features, strict=True)
        ]
        fitting.learn(list(zip(features, targets, strict=True)), learner.learning_rate(done / PASSES))
    return fitting


def _targets(examples: list[Example], estimates: Array) -> Array:
    """TD(lambda)'s, in place of the estimates, which are for all the examples' positions end to end."""
    lengths = np.array([each.features.shape[1] for each in examples])
    ends, target = lengths.cumsum(), np.array([each.won for each in examples]).T
    for back in range(1, lengths.max() + 1):
        games = np.flatnonzero(lengths >= back)
        at, later = ends[games] - back, target[:, games]
        target[:, games] = TRACE * later + (1 - TRACE) * estimates[:, at]
        estimates[:, at] = later
    return estimates


def main() -> None:
    parser = ArgumentParser()
    parser.add_argument("game", choices=list(GAMES))
    parser.add_argument("--scale", type=float, default=1, help="multiplies the number of tables")
    flags = parser.parse_args()
    examples: list[Example] = []
    numbers = count()
    # A worker that imported this first would load NumPy with a thread for every core, and be far slower.
    with worker_pool(cores(), import_main=False) as pool:
        for part in tables.MIXTURES[flags.game]:
            its_numbers = islice(numbers, round(part.tables * flags.scale))
            examples += [
                *pool.map(partial(example, flags.game, part), its_numbers, chunksize=50)
            ] * part.weight
            print(f"{len(examples):,} examples", flush=True)
    fit(flags.game, examples).save()


if __name__ == "__main__":
    main()

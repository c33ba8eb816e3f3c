"""Gradient descent for happytable.support.network, shared by the training scripts."""

from argparse import ArgumentParser
from pathlib import Path

import numpy as np

from happytable.support.arrays import Array
from happytable.support.network import FILES, Network, Training, trained_weights

FIRST, SECOND = 96, 64
TRACE = 0.7
"""The lambda of TD(lambda): how much a position's target rests on later positions than the next."""
MINIBATCH = 256
GAMES = Path(__file__).parents[1] / "src" / "happytable" / "games"


def new_weights(features: int, first: int, second: int, rng: np.random.Generator) -> dict[str, Array]:
    def drawn(inputs: int, *outputs: int) -> Array:
        return rng.normal(0, inputs**-0.5, (inputs, *outputs)).astype(np.float32)

    return {
        "first": drawn(features, first),
        "first_bias": np.zeros(first, np.float32),
        "own": drawn(first, second),
        "table": drawn(first, second),
        "second_bias": np.zeros(second, np.float32),
        "out": drawn(second) / 10,
    }


def experts_learner(game: str, training: Training, features: int, rng: np.random.Generator) -> "Learner":
    """For house rules it starts from the box's network, whose features come first."""
    weights = new_weights(features, FIRST, SECOND, rng)
    if training == "house":
        weights = trained_weights(f"happytable.games.{game}.bots", FILES["box"])
        weights["first"] = np.pad(weights["first"], ((0, features - len(weights["first"])), (0, 0)))
    return Learner(Network(weights, training), GAMES / game / "bots" / FILES[training], rng)


class Learner:
    def __init__(self, network: Network, file: Path, rng: np.random.Generator) -> None:
        self.network = network
        self._file = file
        self._rng = rng
        self._moments = {name: (np.zeros_like(it), np.zeros_like(it)) for name, it in network.weights.items()}

    def learn(self, datasets: list[tuple[Array, Array]], rate: float) -> None:
        """One shuffled pass over (features, target chances), which may be of different player counts."""
        steps = [
            (features, targets, rows)
            for features, targets in datasets
            for rows in np.array_split(
                self._rng.permutation(targets.shape[1]), max(1, targets.shape[1] // MINIBATCH)
            )
        ]
        for index in self._rng.permutation(len(steps)):
            features, targets, rows = steps[index]
            self._adam(self._gradient(features[:, rows], targets[:, rows]), rate)

    def _gradient(self, features: Array, targets: Array) -> dict[str, Array]:
        """Of the cross-entropy."""
        weights = self.network.weights
        first, second, chances = self.network.layers(features)
        error = ((chances - targets) / targets.shape[1]).astype(np.float32)
        at_second = error[..., None] * weights["out"] * (second > 0)
        pooled = at_second.sum(axis=0)
        at_first = (at_second @ weights["own"].T + pooled @ weights["table"].T / len(first)) * (first > 0)
        return {
            "first": _flat(features).T @ _flat(at_first),
            "first_bias": at_first.sum(axis=(0, 1)),
            "own": _flat(first).T @ _flat(at_second),
            "table": first.mean(axis=0).T @ pooled,
            "second_bias": pooled.sum(axis=0),
            "out": error.ravel() @ _flat(second),
        }

    def _adam(self, gradient: dict[str, Array], rate: float) -> None:
        for name, slope in gradient.items():
            mean, square = self._moments[name]
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope * slope + 1e-16 - square)
            self.network.weights[name] -= rate * mean / np.sqrt(square)

    def save(self) -> None:
        draft = self._file.with_name("draft.npz")
        halved: dict[str, Array] = {k: each.astype(np.float16) for k, each in self.network.weights.items()}
        np.savez_compressed(draft, allow_pickle=False, **halved)
        draft.replace(self._file)


def read_arguments(box: int, house: int) -> tuple[Training, int]:
    """What to train, and for how many generations, given the usual number for each."""
    parser = ArgumentParser()
    parser.add_argument("generations", type=int, nargs="?")
    parser.add_argument("--house", action="store_true", help="train the network for house rules")
    flags = parser.parse_args()
    return ("house", flags.generations or house) if flags.house else ("box", flags.generations or box)


def learning_rate(done: float) -> float:
    """For the fraction of the training that is done."""
    return 2e-3 * (1 - done) ** 2 + 2e-5


def _flat(values: Array) -> Array:
    return values.reshape(-1, values.shape[-1])

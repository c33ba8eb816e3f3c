"""A small neural network that turns a position into each seat's chance of winning."""

from functools import cache
from importlib.resources import files
from typing import Literal

import numpy as np

from happytable.support.arrays import Array, softmax

Training = Literal["box", "house"]
"""What a network has learnt from: the game in the box, or games under house rules."""
FILES: dict[Training, str] = {"box": "weights.npz", "house": "house_weights.npz"}


class Network:
    """Every seat goes through the same layers, so one set of weights serves 3, 4 and 5 players."""

    def __init__(self, weights: dict[str, Array], training: Training = "house") -> None:
        self.weights = weights
        self.training = training

    def layers(self, features: Array) -> tuple[Array, Array, Array]:
        """Both hidden layers and the chances, from features shaped (seats, positions, features)."""
        weights = self.weights
        first = features @ weights["first"]
        first += weights["first_bias"]
        np.maximum(first, 0, out=first)
        second = first @ weights["own"]
        second += first.mean(axis=0) @ weights["table"] + weights["second_bias"]
        np.maximum(second, 0, out=second)
        return first, second, softmax(second @ weights["out"], axis=0)

    def chances(self, features: Array) -> Array:
        """Shaped (seats, positions); each position's sum to 1."""
        return self.layers(features)[2]


class Correction(Network):
    """It corrects another network's chances, whose logarithms are its first feature."""

    FILE = "chart_weights.npz"

    def layers(self, features: Array) -> tuple[Array, Array, Array]:
        first, second, factors = super().layers(features)
        odds = factors * np.exp(features[..., 0])
        return first, second, odds / odds.sum(axis=0)


@cache
def trained_network(package: str, training: Training) -> Network:
    return Network(trained_weights(package, FILES[training]), training)


def trained_weights(package: str, name: str) -> dict[str, Array]:
    """Those that a script in training/ wrote beside a game's code."""
    with (files(package) / name).open("rb") as file, np.load(file) as stored:
        return {name: stored[name].astype(np.float32) for name in stored}

"""Helpers for NumPy arrays."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


def softmax(values: Array, axis: int) -> Array:
    odds: Array = np.exp(values - values.max(axis=axis, keepdims=True))
    odds /= odds.sum(axis=axis, keepdims=True)
    return odds


def rivals_ranked(values: Array) -> tuple[Array, Array, Array]:
    """For values by seat: the highest, second highest and lowest among each seat's rivals."""
    ranked = np.sort(values, axis=0)
    return (
        np.where(values == ranked[-1], ranked[-2], ranked[-1]),
        np.where(values >= ranked[-2], ranked[-3], ranked[-2]),
        np.where(values == ranked[0], ranked[1], ranked[0]),
    )


def stack_features(columns: list[Any], shape: tuple[int, ...]) -> Array:
    """Broadcast each column to `shape`, and lay them along a last axis."""
    stacked = np.empty((len(columns), *shape), np.float32)
    for index, column in enumerate(columns):
        stacked[index] = column
    return np.moveaxis(stacked, 0, -1)


def log_chances(chances: Array) -> Array:
    """Nothing is taken to be quite impossible."""
    logs: Array = np.log(np.maximum(chances, 1e-4))
    return logs


def running_means(values: Array, known_from: Array, length: int) -> Array:
    """At each of `length` moments, the mean of the values known by then, which lie along the last axis.

    It is pulled towards zero while they are few.
    """
    totals = np.concatenate([np.zeros((*values.shape[:-1], 1), np.float32), values.cumsum(axis=-1)], axis=-1)
    known = np.searchsorted(known_from, np.arange(length), side="right")
    means: Array = totals[..., known] / (known + 3)
    return means

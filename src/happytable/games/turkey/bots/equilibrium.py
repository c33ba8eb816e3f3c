"""One round's picks as a game of their own, and its equilibrium."""

import numpy as np

from happytable.support.arrays import Array

STEPS = 150
HOTTEST, COOLEST = 0.5, 0.025
"""Temperatures, as shares of what a seat has at stake. A pick that much worse is e times less likely."""
PACE = 1.5
_MIN_STAKE = 1e-4


class PickingGame:
    """Mixes, here, are shaped (seats, picks)."""

    def __init__(self, picks: Array, payoffs: Array, pick_count: int) -> None:
        """Both are shaped (seats, combinations), with every combination of the picks that are considered."""
        made = (picks[:, None] == np.arange(pick_count)[:, None]).astype(np.float32)
        self._considered = made.any(axis=-1)
        self._made = made.reshape(-1, picks.shape[1])
        grid = payoffs.reshape(-1, *self._considered.sum(axis=1))
        # A seat's stake is the gap between its best and worst pick, averaged over its rivals' picks.
        stakes = np.maximum([np.ptp(mine, axis=seat).mean() for seat, mine in enumerate(grid)], _MIN_STAKE)
        scaled = ((payoffs - payoffs.mean(axis=1, keepdims=True)) / stakes[:, None]).astype(np.float32)
        self._payoffs = (made * scaled[:, None]).reshape(self._made.shape)
        self._barred = np.where(self._considered, 0, -np.inf).astype(np.float32)

    def answers(self, mixes: Array, temperature: float) -> Array:
        """How each seat picks if it expects these of the others."""
        return self._mixes(self._values(self._within_reach(mixes)) / temperature + self._barred)

    def solve(self, habits: Array, trust: Array) -> tuple[Array, Array]:
        """A logit equilibrium in which each seat keeps to its habits with the chance in `trust`.

        It returns how the seats pick when they do not, and how they pick in all. It is found by annealing
        from uniform mixes, with no randomness, so that the experts at a table agree on the equilibrium.
        """
        trust = trust[:, None].astype(np.float32)
        fixed, free = trust * self._within_reach(habits), 1 - trust
        odds = self._barred
        before = self._values(fixed + free * self._mixes(odds))
        cooling = np.maximum(HOTTEST * (COOLEST / HOTTEST) ** (3 * np.arange(STEPS) / STEPS), COOLEST)
        # Optimistic mirror ascent: counting the latest change twice damps the cycles of a guessing game.
        for temperature in cooling.tolist():
            values = self._values(fixed + free * self._mixes(odds))
            odds = (odds + PACE * (2 * values - before)) / (1 + PACE * temperature)
            before = values
        mixes = self._mixes(odds)
        return mixes, trust * habits + free * mixes

    def _values(self, mixes: Array) -> Array:
        """What each pick is worth to each seat, in its stakes."""
        mixes = mixes + 1e-6
        joint = np.exp(np.log(mixes).ravel() @ self._made)
        values: Array = (self._payoffs @ joint).reshape(mixes.shape) / mixes
        return values

    def _mixes(self, odds: Array) -> Array:
        # The floor keeps exp away from denormal numbers, which are slow.
        return self._within_reach(np.exp(np.maximum(odds - odds.max(axis=1, keepdims=True), -15)))

    def _within_reach(self, mixes: Array) -> Array:
        kept: Array = mixes.astype(np.float32) * self._considered
        kept /= kept.sum(axis=1, keepdims=True)
        return kept

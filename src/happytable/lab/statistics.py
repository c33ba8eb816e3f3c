"""Estimates with 95% intervals, kept as counts so that memory stays flat."""

from collections import Counter
from math import fsum, sqrt
from statistics import NormalDist
from typing import NamedTuple

_Z = NormalDist().inv_cdf(0.975)


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


def share(wins: float, games: int) -> Estimate:
    """Wilson's interval. Split ties only lessen the variance, so with them it is slightly wide."""
    if not games:
        return Estimate(0, 0, 1)
    value, spread = wins / games, _Z**2 / games
    centre = (value + spread / 2) / (1 + spread)
    reach = _Z * sqrt(max(value * (1 - value), 0) / games + spread / games / 4) / (1 + spread)
    return Estimate(value, max(0, min(centre - reach, value)), min(1, max(centre + reach, value)))


class Tally(Counter[float]):
    """How often each value was seen."""

    def add(self, value: float) -> None:
        self[value] += 1

    def sum(self) -> float:
        return fsum(value * count for value, count in self.items())

    def as_share(self) -> Estimate:
        return share(self.sum(), self.total())

    def as_mean(self) -> Estimate:
        """Student's interval, which needs the lab extra."""
        from scipy.stats import t

        games = self.total()
        mean = self.sum() / games
        variance = fsum((value - mean) ** 2 * count for value, count in self.items()) / (games - 1)
        reach = float(t.ppf(0.975, games - 1)) * sqrt(variance / games)
        return Estimate(mean, mean - reach, mean + reach)

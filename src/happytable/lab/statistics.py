"""Estimates with 95% intervals, kept as counts so that memory stays flat."""

from collections import Counter
from collections.abc import Mapping
from math import erfc, fsum, sqrt
from statistics import NormalDist
from typing import NamedTuple, TypeVar

FALSE_ALARMS = 0.05
_Z = NormalDist().inv_cdf(1 - FALSE_ALARMS / 2)
Key = TypeVar("Key")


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
        reach = float(t.ppf(1 - FALSE_ALARMS / 2, games - 1)) * sqrt(variance / games)
        return Estimate(mean, mean - reach, mean + reach)


class Differences(Tally):
    """One figure under two sets of rules, subtracted game by game.

    Games with the same seed are alike, so the two sides are not independent samples, but these are.
    """

    def squares(self) -> float:
        return fsum(value**2 * count for value, count in self.items())

    def between_shares(self) -> Estimate:
        """Bonett and Price's interval, which has some width even if no pair of games differed."""
        value, games = self.sum() / self.total(), self.total() + 2
        centre = self.sum() / games
        reach = _Z * sqrt(((self.squares() + 2) / games - centre**2) / games)
        return Estimate(value, max(-1, min(centre - reach, value)), min(1, max(centre + reach, value)))

    def p_value(self) -> float:
        """Of there being no difference. For yes and no, this is McNemar's test.

        Unlike Student's, it is not convinced by a few games that happen to differ by the same amount.
        """
        return erfc(abs(self.sum()) / sqrt(2 * self.squares())) if self.squares() else 1.0


def beyond_noise(p_values: Mapping[Key, float]) -> set[Key]:
    """Holm's method: the chance of even one false alarm among them all is at most FALSE_ALARMS."""
    found: set[Key] = set()
    for key in sorted(p_values, key=p_values.__getitem__):
        if p_values[key] * (len(p_values) - len(found)) > FALSE_ALARMS:
            break
        found.add(key)
    return found

"""Whether a pupil was quicker in one rush than in another, by more than chance. docs/teachers.md explains it.

Each item's time is compared with that of its match in the other rush, by a one-sided paired t-test. It is
done on logarithms, since reaction times are skewed, and one long daydream would otherwise decide it.
"""

from math import log, sqrt
from statistics import NormalDist, fmean
from typing import Literal

from happytable.classroom.log import Run

Verdict = Literal["quicker", "slower", "unclear", "hasty", "too_few"]
FALSE_ALARMS = 0.05
MIN_PAIRS = 5
_BEYOND_LUCK = 4
"""In standard errors. It is strict because a blind run that was lucky is also quick."""
_Z = NormalDist().inv_cdf(1 - FALSE_ALARMS)


def verdict(before: Run, after: Run, guess_rate: float) -> Verdict:
    gains = [log(old / new) for old, new in zip(before.ms, after.ms, strict=False)]
    if (count := len(gains)) < MIN_PAIRS:
        return "too_few"
    mean = fmean(gains)
    error = sqrt(sum((gain - mean) ** 2 for gain in gains) / (count - 1) / count)
    if abs(mean) <= critical_t(count - 1) * error:
        return "unclear"
    if mean < 0:
        return "slower"
    return "hasty" if _guesses(before, after, guess_rate) else "quicker"


def critical_t(degrees: int) -> float:
    """By Fisher's expansion, which is within 0.1% from four degrees of freedom. The server has no SciPy."""
    z = _Z
    terms = (z, (z**3 + z) / 4, (5 * z**5 + 16 * z**3 + 3 * z) / 96)
    last = (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384
    return sum(term / degrees**power for power, term in enumerate((*terms, last)))


def _guesses(before: Run, after: Run, guess_rate: float) -> bool:
    """A slow child can gain time by answering blindly, and that is not a gain."""
    old, new = before.right / before.tries, after.right / after.tries
    pooled = (before.right + after.right) / (before.tries + after.tries)
    lucky = guess_rate + _BEYOND_LUCK * sqrt(guess_rate * (1 - guess_rate) / after.tries)
    if new < max(0.5, lucky):
        return True
    return old - new > _Z * sqrt(pooled * (1 - pooled) * (1 / before.tries + 1 / after.tries))

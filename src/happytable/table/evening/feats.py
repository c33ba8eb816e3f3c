"""What a player can be given an award for. Each plug-in lists its own feats, and measures them."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

Measures = dict[str, int]
"""One player's feats, by kind. A feat that they did not achieve is left out."""


class Feat(NamedTuple):
    kind: str
    """It is stored, so it is never renamed. The page has its words and its picture."""
    claim: Literal["superlative", "fact", "fallback"] = "superlative"
    """A superlative needs the best measure of all who played. A fallback is a fact that is given last."""
    best: Callable[[int, int], int] = max
    milliseconds: bool = False
    """A measure in milliseconds is shown in seconds."""
    notable: int | None = None
    """The measure that is worth telling after one game. Without one, it is given only for an evening.

    Most are reached in about one game in ten.
    """

    def shown(self, measure: int) -> float:
        return round(measure / 1000, 2) if self.milliseconds else measure


def worth_telling(feats: Sequence[Feat], measures: Measures) -> Measures:
    return {
        feat.kind: measure
        for feat in feats
        if (measure := measures.get(feat.kind)) is not None
        and feat.notable is not None
        and feat.best(measure, feat.notable) == measure
    }


def achieved(**measures: int) -> Measures:
    """Returns the measures that are not zero."""
    return {kind: measure for kind, measure in measures.items() if measure}


def at_least(least: int, measure: int) -> int:
    """Returns the measure, or zero if it is too small for an award."""
    return measure if measure >= least else 0

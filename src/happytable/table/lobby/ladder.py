"""How strong rivals can be, and how they follow a player from game to game. See docs/bots.md."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import ceil

from happytable.table.protocol.choices import Level, Skill


@dataclass(frozen=True)
class Ladder:
    top: int = 7
    start: int = 1
    gentle_start: int = 1
    """For a child, or anyone who takes their time."""
    childs_edge: float = 0.5
    """The rungs by which a child's rivals stay further behind."""
    ranks: tuple[int, ...] = (1, 2, 3, 4, 5, 6, 7)
    """For each rank, the least strength of the rivals that must have been beaten."""
    first_weight: float = 1.0
    """How many games the start counts for."""
    games_remembered: int = 6

    def rung(self, strength: float) -> int:
        """The nearest, or of two the weaker. Home says the same before there is a table to ask."""
        return min(max(ceil(strength - 0.5), 1), self.top)

    def rank_for(self, beaten: float) -> int:
        """From 1, which any win earns."""
        return sum(self.rung(beaten) >= least for least in self.ranks)

    def after(self, old: Skill, start: int, performance: float) -> Skill:
        """A running mean of the strengths that would have suited each game."""
        before = old.strength if old.games else start
        weight = min(old.games + self.first_weight, self.games_remembered - 1)
        strength = before + (performance - before) / (weight + 1)
        # Not far off the ladder, or the way back would take many games.
        return Skill(round(min(max(strength, -2), self.top + 2), 2), min(old.games + 1, 2**31 - 1))


MIXED_LEVELS: tuple[Level, ...] = ("easy", "normal", "expert")
STRENGTH_IN_A_MIX: Mapping[Level, int] = {"random": 1, "easy": 1, "normal": 4, "expert": 7}


def mix(strength: int, rivals: int) -> list[Level]:
    """With three rivals, each rung makes one of them a level better."""
    promotions = round((strength - 1) * rivals / 3)
    return [MIXED_LEVELS[(promotions + index) // rivals] for index in range(rivals)]

"""One race, and who was quickest in it. Times here are milliseconds since the basket was first announced."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from random import Random

from happytable.games.market.pieces import Card
from happytable.table.games.market.timing import RaceTiming
from happytable.table.inbox import Received
from happytable.table.protocol.commands import Command


def allowance_ms(round_trip: float | None, margin: float, cap_ms: int) -> float:
    """How much of the time that a grab took to arrive may be put down to the network."""
    return min(((round_trip or 0) + margin) * 1000, cap_ms)


def believed_ms(claim: float, elapsed: float, allowance: float) -> int:
    return round(max(elapsed - allowance, min(claim, elapsed)))


@dataclass(slots=True)
class Attempt:
    """A grab with a fitting card."""

    seat: int
    card: Card
    reaction: int
    time: int
    """What is ranked: the reaction, or the end of the dead heat if that is later, plus the seat's delay."""
    received: Received[Command] | None
    """None for a bot's grab."""


@dataclass(slots=True)
class Race:
    index: int
    basket: Card
    opened: float
    """When the basket was announced. This and `lands` are on the table's clock, in seconds."""
    lands: float
    """The starting gun. A push can bring it forward."""
    holder: int | None
    """The player who was left to push the basket back, until they do."""
    attempts: dict[int, Attempt] = field(default_factory=dict)
    winner: Attempt | None = None

    def elapsed(self, now: float) -> float:
        return (now - self.opened) * 1000

    def ties_until(self, timing: RaceTiming) -> float:
        """The end of the dead heat."""
        held = max(self.lands - self.opened - timing.beat, 0)
        return self.lands + timing.dead_heat * (1 + held * timing.dead_heat_growth)

    def settled_at(self, rivals: Iterable[tuple[float, int, float]]) -> float:
        """When no rival could still win. Each has an allowance, a delay, and the time when its lock ends."""
        best = min(attempt.time for attempt in self.attempts.values())
        settled = self.opened
        for allowance, delay, unlocked in rivals:
            # One more millisecond lets an exact tie arrive.
            last_chance = self.opened + (best - delay + allowance + 1) / 1000
            if unlocked <= last_chance:
                settled = max(settled, last_chance)
        return settled

    def decide(self, rng: Random) -> Attempt:
        best = min(attempt.time for attempt in self.attempts.values())
        quickest = [attempt for attempt in self.attempts.values() if attempt.time == best]
        self.winner = quickest[0] if len(quickest) == 1 else rng.choice(quickest)
        return self.winner

    def behind(self, attempt: Attempt) -> int:
        assert self.winner is not None
        return max(attempt.time - self.winner.time, 0)

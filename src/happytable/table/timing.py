"""The durations that every table keeps, in seconds. A game's own are with its plug-in."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Timing:
    bots: float = 1.0
    """Multiplies every bot's reactions and pauses."""
    patience: float = 2.0
    """How long past its turn an expert may think before a quick bot answers for it."""
    staging: float = 0.8
    """What a turn clock allows for each event that the page has to act out first."""
    silence: float = 16.0
    """A connection that has said nothing for this long is dead."""
    host_grace: float = 20.0

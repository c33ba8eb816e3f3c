"""The market's durations, in seconds. docs/race.md gives the reasons."""

from dataclasses import dataclass

from happytable.games.market.reaction_times import BEAT, DEAD_HEAT


@dataclass(frozen=True)
class Allowed:
    """How long a shopper has before the table acts for them."""

    race: float
    race_per_card: float
    """Added for each card of the largest hand, which is public."""
    checkout: float
    choice: float
    """For the opening, a clearance or an offer."""
    after_a_gift: float
    """The least that is left of a race once a gift has changed two hands."""


@dataclass(frozen=True)
class RaceTiming:
    brisk: Allowed = Allowed(race=8, race_per_card=0.3, checkout=10, choice=20, after_a_gift=5)
    relaxed: Allowed = Allowed(race=20, race_per_card=0.5, checkout=25, choice=40, after_a_gift=10)
    lag_margin: float = 0.05
    """Added to a round trip for jitter and for the frame in which the basket is painted."""
    beat: float = BEAT
    """From a grab to the landing, when the table moves the basket. By hand it is never quicker."""
    slide: float = 0.3
    """From a push to the landing."""
    hold: float = 2.5
    """How long a buyer may keep the basket before the table pushes it back."""
    dead_heat: float = DEAD_HEAT
    dead_heat_growth: float = 1 / 6
    """The share by which it grows for each second of holding, in which more players find their card."""
    lock: float = 3.0
    close_call: float = 0.5
    countdown: float = 3.0
    point_after: float = 3.0
    """When a young child is shown a fitting card."""
    among_bots: float = 2.0
    """The slowest median in a race that no person can join, which would be dull to watch."""
    longest_screen_delay: float = 2.0

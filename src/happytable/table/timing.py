"""The durations that every table uses, in seconds. A game's own are in its plug-in."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Timing:
    bots: float = 1.0
    """Multiplies every bot's reactions and pauses."""
    patience: float = 2.0
    """How long past its turn an expert may think before a quick bot answers for it."""
    own_bot_patience: float = 12.0
    """The same for a bot of the user's own. Its worker has a shorter limit, and says why it gave up."""
    showing: float = 60.0
    """The longest that a turn clock waits for a page to finish its animations and show the question."""
    lingering: float = 30.0
    """The longest that a new game waits for pages to finish showing the last one's ending."""
    count_beat: float = 0.45
    """One beat of a "1, 2, 3" that pages count together. With 0, each page counts by itself."""
    stall: float = 1.0
    """A table that is woken this late was not running, and the time does not count."""
    watch: float = 1.0
    """While a clock or a bot is due, the table wakes this often, so that it notices a short stall."""
    ping_on_the_clock: float = 2.0
    """While a clock runs, every page is pinged at least this often, so that a lost network is noticed."""
    unanswered: float = 1.5
    """A page is cut off if, when its next ping is due, the last has gone this long without an answer."""
    silence: float = 16.0
    """A connection that has said nothing for this long is dead."""
    host_grace: float = 20.0
    stand_in_after: float = 20.0
    """How long a pupil is away before a bot plays for them."""
    sticker_every: float = 3.0
    """How often a seat may send a sticker, after its burst."""

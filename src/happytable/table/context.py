"""The parts of a table that the lobby and a driver work with. Each owns its state; the others ask it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

from happytable.table.connections import Connections
from happytable.table.inbox import Inbox
from happytable.table.jobs import Jobs
from happytable.table.log import Entry
from happytable.table.log_writer import LogWriter
from happytable.table.state import TableState
from happytable.table.timing import Timing


@dataclass(frozen=True, slots=True)
class Context:
    state: TableState
    log: LogWriter[Entry]
    connections: Connections
    inbox: Inbox
    jobs: Jobs
    timing: Timing
    rng: Random
    date: Callable[[], float]
    """Seconds since 1970. Unlike a step's `now`, it means the same after a restart."""
    own_bots: Sequence[str] | None
    """The names of the user's own bots that may be seated. None if the program cannot run any."""

    def round_trip(self, seat: int) -> float | None:
        return self.connections.round_trip(self.state.lobby.seats[seat].device)

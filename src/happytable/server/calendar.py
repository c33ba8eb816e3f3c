"""The count of time by which things expire. It is our own, since a computer may start in the wrong year.

All the time for which the server runs is counted. Any other step of the clock, such as from one start to the
next, counts as a week at most, and a step back is set against later steps forward. A wrong clock can thus
make things look a week older than they are, so they are kept for a week longer.
"""

import time
from sqlite3 import Connection

DAY = 86400
LONGEST_STEP = 7 * DAY


class Calendar:
    def __init__(self) -> None:
        self._ran_until = int(time.monotonic())

    def advance(self, connection: Connection) -> None:
        counted, seen, owed = connection.execute("SELECT counted, seen, owed FROM upkeep").fetchone()
        date, until = int(time.time()), int(time.monotonic())
        ran, self._ran_until = until - self._ran_until, until
        step = max(-LONGEST_STEP, min(date - seen - ran, LONGEST_STEP)) - owed
        connection.execute(
            "UPDATE upkeep SET counted = ?, seen = ?, owed = ?",
            (counted + ran + max(step, 0), date, max(-step, 0)),
        )


def seconds_kept(days: int) -> int:
    return days * DAY + LONGEST_STEP

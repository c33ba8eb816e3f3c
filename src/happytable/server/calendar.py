"""The count of time by which things expire. It is our own, since a computer may start in the wrong year.

All the time for which the server runs is counted. Any other step of the clock, such as from one start to the
next, counts as a week at most. A step back is `owed`, and is set against the step that undoes it. A wrong
clock can thus make things look a week older than they are, so they are kept for a week longer.
"""

import time
from sqlite3 import Connection

DAY = 86400
LONGEST_STEP = 7 * DAY
_DRIFT_SECONDS = 60


class Calendar:
    def __init__(self) -> None:
        self._ran_until = self._stepped_at = int(time.monotonic())

    def advance(self, connection: Connection) -> None:
        counted, seen, owed = connection.execute("SELECT counted, seen, owed FROM upkeep").fetchone()
        date, until = int(time.time()), int(time.monotonic())
        ran, self._ran_until = until - self._ran_until, until
        step = date - seen - ran
        if step < -LONGEST_STEP:
            step, owed = 0, -step
        elif owed <= LONGEST_STEP or step >= owed - LONGEST_STEP:
            step, owed = step - owed, max(owed - step, 0)
        if step > _DRIFT_SECONDS:
            self._stepped_at = until
        counted += ran + max(0, min(step, LONGEST_STEP))
        connection.execute("UPDATE upkeep SET counted = ?, seen = ?, owed = ?", (counted, date, owed))

    def surely(self, seconds: int) -> int:
        """By how much the count must have grown, for so many seconds to have really passed."""
        return seconds if self._ran_until - self._stepped_at >= seconds else seconds + LONGEST_STEP


def seconds_kept(days: int) -> int:
    return days * DAY + LONGEST_STEP

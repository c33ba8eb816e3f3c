"""Spreads a burst of small jobs over many turns of the event loop, so that moves are heard between them."""

import asyncio
from collections import deque
from collections.abc import Callable

from happytable.server.clock import now

JOBS_A_TURN = 4
SECONDS_A_TURN = 0.002


class Pacer:
    def __init__(self) -> None:
        self._waiting: deque[Callable[[], None]] = deque()
        self._started = 0
        """Jobs, in this turn."""
        self._spent = 0.0

    def run(self, job: Callable[[], None]) -> None:
        """At once if this turn has room, and otherwise in a later one, in order."""
        self._waiting.append(job)
        self._work()

    async def wait(self) -> None:
        """Returns in a turn that has room. What the caller then does is counted as a job, but not timed."""
        room = asyncio.Event()
        self.run(room.set)
        await room.wait()

    def _work(self) -> None:
        while self._waiting and self._started < JOBS_A_TURN and self._spent < SECONDS_A_TURN:
            if not self._started:
                asyncio.get_running_loop().call_soon(self._next_turn)
            self._started += 1
            begun = now()
            self._waiting.popleft()()
            self._spent += now() - begun

    def _next_turn(self) -> None:
        self._started, self._spent = 0, 0.0
        self._work()

"""Spreads a burst of small jobs over many turns of the event loop, so that moves are heard between them."""

import asyncio
from collections import deque
from collections.abc import Callable
from typing import TypeVar

from happytable.server.clock import now

JOBS_PER_TURN = 4
SECONDS_PER_TURN = 0.002

Result = TypeVar("Result")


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

    async def call(self, job: Callable[[], Result]) -> Result:
        """As `run`, but it waits for the job. The job is skipped if the wait is cancelled."""
        result: asyncio.Future[Result] = asyncio.get_running_loop().create_future()

        def run_unless_cancelled() -> None:
            if not result.cancelled():
                try:
                    result.set_result(job())
                except Exception as error:
                    result.set_exception(error)

        self.run(run_unless_cancelled)
        return await result

    def _work(self) -> None:
        while self._waiting and self._started < JOBS_PER_TURN and self._spent < SECONDS_PER_TURN:
            if not self._started:
                asyncio.get_running_loop().call_soon(self._next_turn)
            self._started += 1
            begun = now()
            self._waiting.popleft()()
            self._spent += now() - begun

    def _next_turn(self) -> None:
        self._started, self._spent = 0, 0.0
        self._work()

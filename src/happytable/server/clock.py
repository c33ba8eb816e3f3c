"""The time and the timers that the server gives its tables."""

import asyncio
import time
from collections.abc import Callable

now = time.perf_counter
"""The event loop's own clock counts whole milliseconds at best."""


class LoopClock:
    def now(self) -> float:
        return now()

    def call_at(self, when: float, callback: Callable[[], None]) -> asyncio.TimerHandle:
        return asyncio.get_running_loop().call_later(max(when - now(), 0.001), callback)

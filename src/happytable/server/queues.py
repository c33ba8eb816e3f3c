"""Waiting for a worker, in such a way that a school's long queue does not hold up a family."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary


class FairQueue:
    """Each address waits in a queue of its own, and only the front of that queue waits in the shared one."""

    def __init__(self, concurrency: int) -> None:
        self._concurrency = concurrency
        self._shared = asyncio.Semaphore(concurrency)
        self._lines: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()

    @asynccontextmanager
    async def turn(self, address: str) -> AsyncIterator[None]:
        line = self._lines.setdefault(address, asyncio.Semaphore(self._concurrency))
        async with line, self._shared:
            yield

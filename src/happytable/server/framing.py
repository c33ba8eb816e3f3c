"""Passes a connection's bytes to uvicorn's parser a little at a time, and one request at a time.

Left to itself, the parser takes a head of any size, and all the requests or chunks of a read in one turn of
the event loop. This module only finds where each part ends. The parser still decides what is valid.
"""

import asyncio
import re
from collections.abc import Callable

from starlette.datastructures import Headers
from starlette.types import Scope

_BARE_LINE_FEED = re.compile(rb"(?<!\r)\n")


class Framer:
    def __init__(self, parse: Callable[[bytes], None], head_bytes: int) -> None:
        self._parse = parse
        self._unread = asyncio.StreamReader(head_bytes)
        self._passed = 0
        """Bytes of the present request."""
        self.outstanding = 0
        """Bytes of the present request, and of any sent ahead of its answer."""
        self.requests: asyncio.Queue[Scope] = asyncio.Queue()
        """Each request is put here when the parser has read its head, and marked done when answered."""

    def receive(self, data: bytes) -> None:
        self.outstanding += len(data)
        self._unread.feed_data(data)

    async def run(self) -> None:
        """Raises LimitOverrunError for a head that is too large, and ValueError for a malformed request."""
        while True:
            await self._pass_head()
            await self._pass_body(await self.requests.get())
            await self.requests.join()
            self.outstanding, self._passed = self.outstanding - self._passed, 0

    async def _pass_head(self) -> None:
        # One byte is enough for the parser to turn away a browser that is trying https.
        self._pass(first := await self._unread.readexactly(1))
        rest = await self._unread.readuntil(b"\r\n\r\n")
        if _BARE_LINE_FEED.search(first + rest):
            raise ValueError("h11 could find several requests in this head")
        self._pass(rest)

    async def _pass_body(self, request: Scope) -> None:
        headers = Headers(scope=request)
        # httptools takes whatever follows the head of such a request for the next one.
        if "upgrade" in headers or request["method"] == "CONNECT":
            return
        if "transfer-encoding" in headers:
            await self._pass_chunks()
        else:
            await self._pass_exactly(int(headers.get("content-length", 0)))

    async def _pass_chunks(self) -> None:
        size = None
        while size != 0:
            self._pass(line := await self._unread.readuntil(b"\r\n"))
            size = int(line.partition(b";")[0], 16)
            await self._pass_exactly(size + len(b"\r\n"))
            await asyncio.sleep(0)

    async def _pass_exactly(self, size: int) -> None:
        while size > 0:
            self._pass(data := await self._unread.read(size))
            size -= len(data)

    def _pass(self, data: bytes) -> None:
        self._passed += len(data)
        self._parse(data)

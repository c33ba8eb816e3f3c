"""One page's WebSocket: its messages in, within their limits, and a table's notices out."""

import asyncio
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from aiohttp import WSMsgType, web

from happytable.server.clock import now
from happytable.server.connections import connection_of
from happytable.server.limits import Bucket, Limits
from happytable.table.protocol.notices import Goodbye, encode
from happytable.table.protocol.refusals import Refusal

MAX_MESSAGE_BYTES = 64 * 1024
"""Above the limit that a page is held to, so that a message somewhat too large is told why."""
CLOSE_SECONDS = 2
_MESSAGES = {WSMsgType.TEXT, WSMsgType.BINARY}
_WHILE_OPEN = {*_MESSAGES, WSMsgType.PING, WSMsgType.PONG}


class Outbox:
    """A table sends without waiting, but aiohttp's send is a coroutine. One task sends for all the tables."""

    def __init__(self) -> None:
        self._unsent: list[tuple[web.WebSocketResponse[bool], bytes]] = []
        self._sending: asyncio.Task[None] | None = None

    def put(self, socket: web.WebSocketResponse[bool], data: bytes) -> None:
        if not self._unsent:
            self._sending = asyncio.create_task(self.flush())
        self._unsent.append((socket, data))

    async def flush(self) -> None:
        unsent, self._unsent = self._unsent, []
        for socket, data in unsent:
            try:
                await socket.send_frame(data, WSMsgType.TEXT)
            except ConnectionError:
                continue


class WebSocket:
    def __init__(self, request: web.Request, outbox: Outbox, limits: Limits) -> None:
        self._request = request
        self._outbox = outbox
        self._limits = limits
        self._allowance = Bucket(limits.messages, now())
        self._deadline: asyncio.Timeout | None = None
        self.connection = connection_of(request)
        # Pings are answered in `receive`, so that they count. With no writer's limit, a send never waits.
        self.response: web.WebSocketResponse[bool] = web.WebSocketResponse(
            timeout=CLOSE_SECONDS,
            autoping=False,
            compress=False,
            max_msg_size=MAX_MESSAGE_BYTES,
            writer_limit=sys.maxsize,
            decode_text=False,
        )

    @asynccontextmanager
    async def opened(self) -> AsyncIterator[None]:
        """The block ends when either side closes. If it raises Refusal, the page is told why."""
        with suppress(ConnectionError, TimeoutError):
            await self.response.prepare(self._request)
            try:
                async with asyncio.timeout(None) as self._deadline:
                    yield
            except Refusal as refusal:
                self.send(encode([Goodbye(refusal.reason)]))
            finally:
                self._deadline = None
        # aiohttp sends the close frame when the handler returns, and the last notices must come before it.
        await self._outbox.flush()

    async def receive(self) -> bytes:
        """Raises Refusal, or ConnectionError if the socket has closed."""
        while True:
            kind, data, _ = await self.response.receive()
            if kind not in _WHILE_OPEN:
                raise ConnectionResetError
            self.connection.mark_handled()
            if not self._allowance.take(now()):
                raise Refusal("too_fast")
            if len(data) > self._limits.message_bytes:
                raise Refusal("too_large", most=self._limits.message_bytes)
            if kind in _MESSAGES:
                return bytes(data)
            if kind is WSMsgType.PING:
                await self.response.pong(data)

    def send(self, data: bytes) -> None:
        self._outbox.put(self.response, data)

    def close(self) -> None:
        if self._deadline:
            self._deadline.reschedule(0)
            self._deadline = None

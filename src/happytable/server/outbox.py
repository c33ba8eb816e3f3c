"""One socket's queue and writer, so that a page that stops reading holds up nobody else."""

import asyncio
from collections import deque
from collections.abc import Sequence
from contextlib import suppress

import msgspec
from starlette.types import Send
from starlette.websockets import WebSocketDisconnect

from happytable.table.notices import Goodbye, Notice
from happytable.table.refusals import Refusal

_encode = msgspec.json.Encoder().encode
_FAREWELL_SECONDS = 2


class Outbox:
    __slots__ = ("_frames", "_most", "_send", "_writer", "closed", "life")

    def __init__(self, send: Send, most: int, life: asyncio.Timeout) -> None:
        self._send = send
        self._most = most
        self.life = life
        """Round the socket's reader; making it expire ends the connection."""
        self._frames: deque[str | None] = deque()
        self._writer: asyncio.Task[None] | None = None
        self.closed = False

    def put(self, notices: Sequence[Notice]) -> None:
        if len(self._frames) >= self._most:
            self._frames.clear()
            self.close(patience=0)
        if not self.closed:
            self._queue(_encode(notices).decode())

    def refuse(self, refusal: Refusal) -> None:
        self.put([Goodbye(refusal.reason)])
        self.close()

    def close(self, patience: float = _FAREWELL_SECONDS) -> None:
        """After what is queued has gone, or when patience runs out."""
        if not self.closed:
            self.closed = True
            self._queue(None)
            with suppress(RuntimeError):
                self.life.reschedule(asyncio.get_running_loop().time() + patience)

    def abandon(self) -> None:
        self.closed = True
        if self._writer:
            self._writer.cancel()

    def _queue(self, frame: str | None) -> None:
        self._frames.append(frame)
        self._writer = self._writer or asyncio.create_task(self._write())

    async def _write(self) -> None:
        try:
            while self._frames:
                frame = self._frames.popleft()
                close = {"type": "websocket.close", "code": 1000}
                await self._send(close if frame is None else {"type": "websocket.send", "text": frame})
        except (OSError, RuntimeError, WebSocketDisconnect):
            self.closed = True
        self._writer = None

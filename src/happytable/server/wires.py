"""A WebSocket, as the protocol class that uvicorn hands upgraded connections to.

The framing is the websockets library's. Going round ASGI saves a task and two queues for each socket, which
were a third of a move's CPU and most of a table's memory. A write never waits: a page that stops reading
fills its transport's buffer, and is dropped.
"""

import asyncio
from collections.abc import Callable, Sequence
from typing import Any, Protocol, cast

import msgspec
from uvicorn import Config
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware
from websockets import protocol
from websockets.frames import DATA_OPCODES, CloseCode, Frame
from websockets.http11 import Request
from websockets.server import ServerProtocol

from happytable.server.limits import Limits
from happytable.table.notices import Goodbye, Notice
from happytable.table.refusals import Refusal

LARGEST_FRAME = 64 * 1024
"""Above the limit on a message, so that a message somewhat too large is told why."""
_FAREWELL_SECONDS = 2
_encode = msgspec.json.Encoder().encode


class Listener(Protocol):
    def hear(self, data: bytes) -> None: ...

    def hung_up(self) -> None: ...


Welcomer = Callable[["Wire", dict[str, Any]], Listener]
"""Called with a new wire and its ASGI scope."""


class Wire(asyncio.Protocol):
    __slots__ = (
        "_config",
        "_frames",
        "_limits",
        "_listener",
        "_opening",
        "_parts",
        "_timer",
        "_transport",
        "_welcome",
    )

    def __init__(self, welcome: Welcomer, limits: Limits, config: Config, **_: object) -> None:
        self._welcome = welcome
        self._limits = limits
        self._config = config
        self._frames: protocol.Protocol | None = None
        self._listener: Listener | None = None
        self._opening: asyncio.Task[None] | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._parts = b""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self.drop_after(self._limits.hello_seconds)

    def connection_lost(self, error: Exception | None) -> None:
        self.drop_after(None)
        self._frames = None
        if listener := self._listener:
            self._listener = None
            listener.hung_up()

    def drop_after(self, seconds: float | None) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = (
            None if seconds is None else asyncio.get_running_loop().call_later(seconds, self._transport.abort)
        )

    # Opening.

    def _shake_hands(self, data: bytes) -> None:
        handshake = ServerProtocol()
        handshake.receive_data(data)
        request = next(iter(handshake.events_received()), None)
        if not isinstance(request, Request):
            self._transport.close()
            return
        ours = request.path.partition("?")[0].endswith("/ws")
        response = handshake.accept(request) if ours else handshake.reject(404, "Not found")
        self._transport.write(response.serialize())
        if response.status_code != 101:
            self._transport.close()
            return
        self._frames = protocol.Protocol(protocol.SERVER, state=protocol.OPEN, max_size=LARGEST_FRAME)
        headers = [
            (name.lower().encode(), value.encode(errors="replace"))
            for name, value in request.headers.raw_items()
        ]
        scope = {
            "type": "websocket",
            "headers": headers,
            "client": self._transport.get_extra_info("peername"),
        }
        self._transport.pause_reading()
        # uvicorn's own rule says whose address a proxy's header stands for.
        behind_proxies: Any = ProxyHeadersMiddleware(self._open, self._config.forwarded_allow_ips)
        self._opening = asyncio.create_task(behind_proxies(scope, None, None))

    async def _open(self, scope: Any, *_: object) -> None:
        self._opening = None
        if not self._transport.is_closing():
            self._listener = self._welcome(self, scope)
            self._transport.resume_reading()

    # Reading.

    def data_received(self, data: bytes) -> None:
        frames = self._frames
        if frames is None:
            self._shake_hands(data)
            return
        frames.receive_data(data)
        for frame in frames.events_received():
            if isinstance(frame, Frame) and frame.opcode in DATA_OPCODES and frames.state is protocol.OPEN:
                self._parts += frame.data
                if frame.fin and self._listener:
                    message, self._parts = self._parts, b""
                    self._listener.hear(message)
        self._write(frames)

    # Writing.

    def put(self, notices: Sequence[Notice]) -> None:
        frames = self._frames
        if frames is not None and frames.state is protocol.OPEN:
            frames.send_text(_encode(notices))
            self._write(frames)

    def refuse(self, refusal: Refusal) -> None:
        self.put([Goodbye(refusal.reason)])
        self.close()

    def close(self) -> None:
        if self._frames is not None and self._frames.state is protocol.OPEN:
            self._frames.send_close(CloseCode.NORMAL_CLOSURE)
            self._write(self._frames)
            self.drop_after(_FAREWELL_SECONDS)

    def abort(self) -> None:
        self._transport.abort()

    def _write(self, frames: protocol.Protocol) -> None:
        transport = self._transport
        for data in frames.data_to_send():
            if transport.is_closing():
                return
            if transport.get_write_buffer_size() > self._limits.unsent_bytes:
                transport.abort()
            elif data:
                transport.write(data)
            else:
                transport.close()
                self.drop_after(_FAREWELL_SECONDS)

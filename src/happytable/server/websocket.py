"""A WebSocket, as the protocol class that uvicorn hands upgraded connections to.

The handshake and the parsing are the websockets library's. Going round ASGI saves a task and two queues for
each socket, which cost a third of a move's CPU and most of a table's memory. A write never waits: a page that
stops reading fills its transport's buffer, and is dropped.

uvicorn does not document how it calls such a class: it passes `config` and `app_state` by keyword, calls
`connection_made`, and replays the request to `data_received`. So pyproject.toml bounds its version, and
tests/server/test_websocket.py must pass before that bound is raised.
"""

import asyncio
import re
from collections.abc import Callable
from struct import pack
from typing import Any, Protocol, cast

from uvicorn import Config
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware
from websockets import protocol
from websockets.frames import DATA_OPCODES, CloseCode, Frame, Opcode
from websockets.http11 import Request
from websockets.server import ServerProtocol

from happytable.server.gate import Caller
from happytable.server.limits import Limits

MAX_MESSAGE_BYTES = 64 * 1024
"""Above the limit that a page is held to, so that a message somewhat too large is told why."""
SLICE_BYTES = 1024
"""The parser gets this much at a time, so that it stops soon after a socket is refused."""
_FAREWELL_SECONDS = 2
_COOKIES = re.compile(rb"^cookie:.*\n", re.IGNORECASE | re.MULTILINE)
_FINAL_TEXT = 0x81


def text_frame(data: bytes) -> bytes:
    """RFC 6455, section 5.2. The library's general writer takes seven times as long."""
    length = len(data)
    if length < 126:
        return pack("!BB", _FINAL_TEXT, length) + data
    if length < 2**16:
        return pack("!BBH", _FINAL_TEXT, 126, length) + data
    return pack("!BBQ", _FINAL_TEXT, 127, length) + data


class Listener(Protocol):
    def received(self, data: bytes) -> None: ...

    def count_frame(self) -> bool:
        """Called for a ping, a pong or a fragment that does not end its message."""

    def closed(self) -> None: ...


Opened = Callable[["WebSocket", dict[str, Any]], Listener]
"""Called with a new socket and its ASGI scope."""


class WebSocket(asyncio.Protocol):
    __slots__ = (
        "_caller",
        "_config",
        "_farewell_bytes",
        "_fragments",
        "_frames",
        "_handshake",
        "_hung_up",
        "_limits",
        "_listener",
        "_opened",
        "_opening",
        "_timer",
        "_transport",
    )

    def __init__(
        self, opened: Opened, limits: Limits, config: Config, app_state: dict[str, Caller], **_: object
    ) -> None:
        self._caller: Caller | None = app_state["caller"]
        self._opened = opened
        self._limits = limits
        self._config = config
        self._handshake: ServerProtocol | None = ServerProtocol()
        self._frames: protocol.Protocol | None = None
        self._listener: Listener | None = None
        self._opening: asyncio.Task[None] | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._fragments = b""
        self._hung_up = False
        self._farewell_bytes = SLICE_BYTES
        """How much more is parsed after hanging up, in search of the page's close frame."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._transport.set_write_buffer_limits(self._limits.unsent_bytes)
        self.drop_after(self._limits.hello_seconds)

    def connection_lost(self, error: Exception | None) -> None:
        self.drop_after(None)
        self.leave_the_gate()
        self._frames = None
        if listener := self._listener:
            self._listener = None
            listener.closed()

    def leave_the_gate(self) -> None:
        """Until a socket is admitted, it counts as an HTTP connection."""
        if self._caller:
            self._caller.release()
            self._caller = None

    def drop_after(self, seconds: float | None) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = (
            None if seconds is None else asyncio.get_running_loop().call_later(seconds, self._transport.abort)
        )

    # Opening.

    def _shake_hands(self, handshake: ServerProtocol, data: bytes) -> None:
        # The library refuses a line over 8 KB, which other apps' cookies on localhost can add up to.
        handshake.receive_data(_COOKIES.sub(b"", data))
        request = next(iter(handshake.events_received()), None)
        if not isinstance(request, Request):
            if handshake.handshake_exc:
                self._transport.close()
            return
        self._handshake = None
        path, _, query = request.path.partition("?")
        response = handshake.accept(request) if path.endswith("/ws") else handshake.reject(404, "Not found")
        self._transport.write(response.serialize())
        if response.status_code != 101:
            self._transport.close()
            return
        self._frames = protocol.Protocol(protocol.SERVER, state=protocol.OPEN, max_size=MAX_MESSAGE_BYTES)
        headers = [
            (name.lower().encode(), value.encode(errors="replace"))
            for name, value in request.headers.raw_items()
        ]
        scope = {
            "type": "websocket",
            "query_string": query.encode(errors="replace"),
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
            self._listener = self._opened(self, scope)
            self._transport.resume_reading()

    # Reading.

    def data_received(self, data: bytes) -> None:
        if self._handshake is not None:
            self._shake_hands(self._handshake, data)
        elif (frames := self._frames) is not None:
            for start in range(0, len(data), SLICE_BYTES):
                if self._transport.is_closing():
                    return
                if self._farewell_bytes <= 0:
                    self._transport.pause_reading()
                    return
                self._parse(frames, data[start : start + SLICE_BYTES])

    def _parse(self, frames: protocol.Protocol, data: bytes) -> None:
        if self._hung_up:
            self._farewell_bytes -= len(data)
        frames.receive_data(data)
        # If this slice ends with a close frame the state is no longer open, but what came first counts.
        for frame in frames.events_received():
            if isinstance(frame, Frame) and self._listener and not self._hung_up:
                self._hear(frame, self._listener)
        self._write(frames)

    def _hear(self, frame: Frame, listener: Listener) -> None:
        if frame.opcode in DATA_OPCODES:
            self._fragments += frame.data
            if frame.fin:
                message, self._fragments = self._fragments, b""
                listener.received(message)
                return
        if frame.opcode is not Opcode.CLOSE:
            listener.count_frame()

    # Writing.

    def send(self, data: bytes) -> None:
        frames = self._frames
        if frames is not None and frames.state is protocol.OPEN and not self._transport.is_closing():
            self._transport.write(text_frame(data))

    def pause_writing(self) -> None:
        """The transport calls this when too much is unsent."""
        self._transport.abort()

    def close(self) -> None:
        """Nothing that arrives from now on is heard."""
        self._hung_up = True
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
            if data:
                transport.write(data)
            else:
                transport.close()
                self.drop_after(_FAREWELL_SECONDS)

"""Limits on connections, which aiohttp does not have: on their number, their time and their bytes.

Nothing here looks at what a connection sends. Only aiohttp's parser decides where a request begins and ends.
"""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from typing import cast

from aiohttp import web
from aiohttp.typedefs import Handler

from happytable.server.limits import Limits, client_key
from happytable.server.pacing import Pacer

SLICE_BYTES = 2048
"""The parser gets this much at a time, since one read can hold tens of thousands of chunks or frames."""


class ConnectionLimiter:
    """At a limit, an idle connection is closed, or else the one that has waited longest."""

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self.pacer = Pacer()
        self.count = 0
        self._connections: dict[str, dict[HttpConnection, None]] = {}
        """By address, the longest waiting first."""

    def add(self, connection: "HttpConnection") -> None:
        same_address = self._connections.get(connection.address, {})
        if len(same_address) >= self.limits.http_connections_per_address:
            _first_to_close(same_address).abort()
        elif self.count >= self.limits.http_connections:
            _first_to_close(max(self._connections.values(), key=len)).abort()
        self._connections.setdefault(connection.address, {})[connection] = None
        self.count += 1

    def remove(self, connection: "HttpConnection") -> None:
        if connection in (same_address := self._connections.get(connection.address, {})):
            del same_address[connection]
            if not same_address:
                del self._connections[connection.address]
            self.count -= 1

    def abort_all(self) -> None:
        for connection in [each for same_address in self._connections.values() for each in same_address]:
            connection.abort()


def _first_to_close(connections: dict["HttpConnection", None]) -> "HttpConnection":
    return next(filter(HttpConnection.is_idle, connections), next(iter(connections)))


class HttpConnection(asyncio.Protocol):
    """Stands between a transport and aiohttp's protocol, and passes each call on."""

    def __init__(self, limiter: ConnectionLimiter, protocol: asyncio.Protocol) -> None:
        self._limiter = limiter
        self._limits = limiter.limits
        self._protocol = protocol
        self._timer: asyncio.TimerHandle | None = None
        self._unparsed = bytearray()
        self._unhandled = 0
        """The bytes that have arrived since the last answer, or since a socket's last message."""
        self._between_requests = self._is_socket = self._closed = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        peer = transport.get_extra_info("peername")
        self.address = client_key(peer[0]) if peer else ""
        self._protocol.connection_made(transport)
        self._allow(self._limits.header_seconds)

    def data_received(self, data: bytes) -> None:
        self._unhandled += len(data)
        if self._unhandled > self._limits.request_bytes:
            self.abort()
        elif self._unparsed:
            self._unparsed += data
        elif len(data) > SLICE_BYTES:
            self._unparsed += data
            self._limiter.pacer.run(self._parse_a_slice)
        else:
            self._protocol.data_received(data)

    def _parse_a_slice(self) -> None:
        if not self._closed:
            self._protocol.data_received(bytes(self._unparsed[:SLICE_BYTES]))
            del self._unparsed[:SLICE_BYTES]
            if self._unparsed:
                self._limiter.pacer.run(self._parse_a_slice)

    def eof_received(self) -> bool:
        """A simple health check stops sending and then waits, so a quick answer still gets out."""
        if waiting := bool(self._unhandled) and not self._is_socket:
            asyncio.get_running_loop().call_later(self._limits.half_closed_seconds, self._transport.close)
        return waiting

    def pause_writing(self) -> None:
        """A table never waits for a page, so a page that has stopped reading is dropped."""
        if self._is_socket:
            self.abort()
        else:
            self._protocol.pause_writing()

    def resume_writing(self) -> None:
        self._protocol.resume_writing()

    def connection_lost(self, error: Exception | None) -> None:
        self._closed = True
        self._release()
        self._protocol.connection_lost(error)

    def abort(self) -> None:
        self._closed = True
        self._release()
        self._transport.abort()

    def is_idle(self) -> bool:
        """A browser that finds such a connection closed opens another by itself."""
        return self._between_requests and not self._unhandled and not self._transport.get_write_buffer_size()

    def mark_handled(self) -> None:
        self._unhandled = len(self._unparsed)

    async def answer(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """Only a few requests begin in each turn of the event loop."""
        self._between_requests = False
        self._allow(self._limits.request_seconds)
        try:
            await self._limiter.pacer.call(lambda: None)
            return await handler(request)
        finally:
            self._between_requests = True
            self.mark_handled()
            self._allow(self._limits.header_seconds)

    @contextmanager
    def as_socket(self) -> Iterator[None]:
        """Meanwhile it is counted and timed as a page's socket, and not here."""
        self._is_socket = True
        self._release()
        self._transport.set_write_buffer_limits(self._limits.unsent_bytes)
        try:
            yield
        finally:
            self._allow(self._limits.header_seconds)

    def _allow(self, seconds: float) -> None:
        """It goes to the back of its address's line, and is aborted unless it gets further in this time."""
        self._release()
        if not self._closed:
            self._limiter.add(self)
            self._timer = asyncio.get_running_loop().call_later(seconds, self.abort)

    def _release(self) -> None:
        self._limiter.remove(self)
        if self._timer:
            self._timer.cancel()
            self._timer = None


def connection_of(request: web.Request) -> HttpConnection:
    if request.transport is None or request.transport.is_closing():
        raise web.HTTPRequestTimeout
    return cast(HttpConnection, request.transport.get_protocol())


@web.middleware
async def limit_request(request: web.Request, handler: Handler) -> web.StreamResponse:
    return await connection_of(request).answer(request, handler)

"""Counts and times each connection until it closes or is admitted as a page's socket. uvicorn does neither.

A `Caller` stands between the transport and uvicorn's HTTP protocol. uvicorn passes the `app_state` that it
is given to each request's scope and to the WebSocket class, which is how they find their caller.
"""

import asyncio
from collections.abc import Callable
from typing import cast

from starlette.types import ASGIApp, Receive, Scope, Send

from happytable.server.limits import Limits, household
from happytable.server.pacing import Pacer

NewProtocol = Callable[[dict[str, "Caller"]], asyncio.Protocol]


class Gate:
    """At a limit, the longest waiting connection makes way, so unfinished requests shut nobody out."""

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self.count = 0
        self._callers: dict[str, dict[Caller, None]] = {}
        """By address, the longest waiting first."""

    def enter(self, caller: "Caller") -> None:
        neighbours = self._callers.get(caller.address, {})
        if len(neighbours) >= self.limits.http_connections_an_address:
            next(iter(neighbours)).abort()
        elif self.count >= self.limits.http_connections:
            busiest = max(self._callers.values(), key=len)
            next(iter(busiest)).abort()
        self._callers.setdefault(caller.address, {})[caller] = None
        self.count += 1

    def leave(self, caller: "Caller") -> bool:
        """Returns whether it was still counted."""
        if caller not in (neighbours := self._callers.get(caller.address, {})):
            return False
        del neighbours[caller]
        if not neighbours:
            del self._callers[caller.address]
        self.count -= 1
        return True

    def abort_all(self) -> None:
        for caller in [caller for callers in self._callers.values() for caller in callers]:
            caller.abort()


class Caller(asyncio.Protocol):
    def __init__(self, gate: Gate, new_protocol: NewProtocol) -> None:
        self._gate = gate
        self._http = new_protocol({"caller": self})
        self._timer: asyncio.TimerHandle | None = None
        self._received = 0
        """Bytes, since the last answer."""
        self._answering: asyncio.Timeout | None = None
        self._lost = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        peer = transport.get_extra_info("peername")
        self.address = household(peer[0]) if peer else ""
        self._gate.enter(self)
        self._abort_after(self._gate.limits.header_seconds)
        self._http.connection_made(transport)

    def data_received(self, data: bytes) -> None:
        self._received += len(data)
        if self._received > self._gate.limits.request_bytes:
            self.abort()
        else:
            self._http.data_received(data)

    def pause_writing(self) -> None:
        self._http.pause_writing()

    def resume_writing(self) -> None:
        self._http.resume_writing()

    def connection_lost(self, error: Exception | None) -> None:
        self._lost = True
        self.release()
        self._http.connection_lost(error)
        if self._answering:
            self._answering.reschedule(0)

    def release(self) -> None:
        """It is no longer counted or timed here."""
        self._gate.leave(self)
        if self._timer:
            self._timer.cancel()

    def abort(self) -> None:
        self.release()
        self._transport.abort()

    async def answer(self, app: ASGIApp, scope: Scope, receive: Receive, send: Send) -> None:
        """Work for a page that has gone is given up."""
        if self._lost:
            return
        self._wait_afresh(self._gate.limits.request_seconds)
        answering = self._answering = asyncio.timeout(None)
        try:
            async with answering:
                await app(scope, receive, send)
        except TimeoutError:
            if not answering.expired():
                raise
        finally:
            # A pipelined request may already have begun.
            if self._answering is answering:
                self._answering, self._received = None, 0
                self._wait_afresh(self._gate.limits.header_seconds)

    def _wait_afresh(self, seconds: float) -> None:
        if self._gate.leave(self):
            self._gate.enter(self)
            self._abort_after(seconds)

    def _abort_after(self, seconds: float) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(seconds, self.abort)


class Gated:
    """ASGI middleware that times each request, and lets only a few begin in each turn of the event loop."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._pacer = Pacer()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await scope["state"]["caller"].answer(self._paced, scope, receive, send)
        else:
            await self._app(scope, receive, send)

    async def _paced(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._pacer.wait()
        await self._app(scope, receive, send)

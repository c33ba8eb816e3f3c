"""Counts and times each connection until it closes or is admitted as a page's socket. uvicorn does neither.

A `Caller` stands between the transport and uvicorn's HTTP protocol. uvicorn passes the `app_state` that it
is given to each request's scope and to the WebSocket class, which is how they find their caller.
"""

import asyncio
from collections.abc import Callable
from typing import cast

from starlette.types import ASGIApp, Receive, Scope, Send

from happytable.server.framing import Framer
from happytable.server.limits import Limits, client_key
from happytable.server.pacing import Pacer

NewProtocol = Callable[[dict[str, "Caller"]], asyncio.Protocol]
_HEAD_TOO_LARGE = b"HTTP/1.1 431 Request Header Fields Too Large\r\nConnection: close\r\n\r\n"


class Gate:
    """At a limit, an idle connection makes way, or else the longest waiting, so nobody is shut out."""

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self.count = 0
        self._callers: dict[str, dict[Caller, None]] = {}
        """By address, the longest waiting first."""

    def enter(self, caller: "Caller") -> None:
        neighbours = self._callers.get(caller.address, {})
        if len(neighbours) >= self.limits.http_connections_an_address:
            _least_missed(neighbours).abort()
        elif self.count >= self.limits.http_connections:
            _least_missed(max(self._callers.values(), key=len)).abort()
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


def _least_missed(callers: dict["Caller", None]) -> "Caller":
    return next(filter(Caller.is_idle, callers), next(iter(callers)))


class Caller(asyncio.Protocol):
    def __init__(self, gate: Gate, new_protocol: NewProtocol) -> None:
        self._gate = gate
        self._http = new_protocol({"caller": self})
        self._timer: asyncio.TimerHandle | None = None
        self._framer = Framer(self._parse, gate.limits.head_bytes)
        self._answered = False
        self._answering: asyncio.Timeout | None = None
        self._lost = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        peer = transport.get_extra_info("peername")
        self.address = client_key(peer[0]) if peer else ""
        self._gate.enter(self)
        self._abort_after(self._gate.limits.header_seconds)
        self._http.connection_made(transport)
        self._framing = asyncio.create_task(self._frame())

    def data_received(self, data: bytes) -> None:
        self._framer.receive(data)
        if self._framer.outstanding > self._gate.limits.request_bytes:
            self.abort()

    async def _frame(self) -> None:
        try:
            await self._framer.run()
        except asyncio.LimitOverrunError:
            if not self._transport.is_closing():
                self._transport.write(_HEAD_TOO_LARGE)
                self._transport.close()
        except ValueError:
            self._transport.close()

    def _parse(self, data: bytes) -> None:
        if not self._transport.is_closing():
            self._http.data_received(data)

    def is_idle(self) -> bool:
        """Between requests. A browser that finds such a connection closed opens another by itself."""
        return self._answered and not self._framer.outstanding and not self._transport.get_write_buffer_size()

    def eof_received(self) -> bool:
        """A simple health check stops sending and then waits, so a quick answer still gets out."""
        if waiting := bool(self._framer.outstanding):
            asyncio.get_running_loop().call_later(
                self._gate.limits.half_closed_seconds, self._transport.close
            )
        return waiting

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
        self._framing.cancel()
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
        self._framer.requests.put_nowait(scope)
        answering = self._answering = asyncio.timeout(None)
        try:
            async with answering:
                await app(scope, receive, send)
        except TimeoutError:
            if not answering.expired():
                raise
        finally:
            self._answering, self._answered = None, True
            self._framer.requests.task_done()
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

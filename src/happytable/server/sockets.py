"""A page's WebSocket, from the handshake to the close."""

import asyncio
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.types import Receive, Scope, Send

from happytable.server.codes import device_of, tidy_code
from happytable.server.hall import Hall, LiveTable, clock
from happytable.server.limits import Bucket, Buckets, Headcount, household
from happytable.server.outbox import Outbox
from happytable.table.commands import VERSION, Hello, Incoming, Unreadable, read_message
from happytable.table.links import Link
from happytable.table.notices import Answer
from happytable.table.refusals import Refusal


def address_of(scope: Scope) -> str:
    return household(scope["client"][0]) if scope.get("client") else ""


def from_our_page(scope: Scope, public_url: str | None) -> bool:
    """Browsers always name the page's origin; other programs have no visitor to impersonate."""
    headers = Headers(scope=scope)
    if "origin" not in headers:
        return True
    ours = [headers.get("host", ""), urlsplit(public_url or "").netloc]
    return _site(headers["origin"].partition("://")[2]) in {_site(each) for each in ours if each}


def _site(netloc: str) -> str:
    return netloc.lower().removesuffix(":443").removesuffix(":80")


class Sockets:
    """A plain ASGI app: Starlette's WebSocket class would only add work to every message."""

    def __init__(self, hall: Hall, public_url: str | None) -> None:
        self._hall = hall
        self._limits = hall.limits
        self._public_url = public_url
        self._headcount = Headcount(hall.limits)
        self._wrong_codes = Buckets(hall.limits.wrong_codes)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await receive()
        # A browser cannot read why a handshake was refused, so even a refusal is accepted first.
        await send({"type": "websocket.accept"})
        address = address_of(scope)
        counted = self._headcount.enter(address)
        life = asyncio.timeout(self._limits.hello_seconds)
        outbox = Outbox(send, self._limits.unsent_frames, life)
        try:
            async with life:
                try:
                    if not from_our_page(scope, self._public_url):
                        raise Refusal("wrong_origin")
                    if not counted:
                        raise Refusal("too_many_connections")
                    await self._converse(receive, outbox, address)
                except Refusal as refusal:
                    outbox.refuse(refusal)
                    while (await receive())["type"] != "websocket.disconnect":
                        pass
        except TimeoutError:
            pass
        finally:
            outbox.abandon()
            if counted:
                self._headcount.leave(address)

    async def _converse(self, receive: Receive, outbox: Outbox, address: str) -> None:
        hello = await self._read(receive)
        if hello is None:
            return
        table, link = self._greet(hello, address)
        outbox.life.reschedule(None)
        table.join(link, outbox)
        allowance = Bucket(self._limits.messages, clock())
        try:
            while allowance.take(clock()):
                try:
                    message = await self._read(receive)
                except Unreadable as refusal:
                    outbox.put([Answer(refusal.command_id, refusal.reason)])
                    continue
                if message is None:
                    return
                if isinstance(message, Hello):
                    raise Refusal("malformed", why="a second hello")
                table.receive(link, message)
            raise Refusal("too_fast")
        finally:
            table.leave(link)

    async def _read(self, receive: Receive) -> Incoming | None:
        """None when the socket has closed."""
        event = await receive()
        if event["type"] == "websocket.disconnect":
            return None
        data = event["text"].encode() if event.get("text") is not None else event["bytes"]
        if len(data) > self._limits.message_bytes:
            raise Refusal("too_large", most=self._limits.message_bytes)
        return read_message(data)

    def _greet(self, hello: Incoming, address: str) -> tuple[LiveTable, Link]:
        if not isinstance(hello, Hello):
            raise Refusal("malformed", why="the first message must be a hello")
        if hello.version != VERSION:
            raise Refusal("outdated")
        link = Link(device_of(hello.token), hello.screen)
        guessing = self._wrong_codes.empty(address, clock())
        try:
            table = self._hall.find(tidy_code(hello.code))
        except Refusal as refusal:
            if refusal.reason.code == "no_such_table":
                self._wrong_codes.take(address, clock())
            raise Refusal("too_many_guesses") if guessing else refusal from None
        # A right guess must look like a wrong one, but a classmate's guessing must not cost anyone a seat.
        if guessing and not table.table.knows(link.device):
            raise Refusal("too_many_guesses")
        return table, link

"""Who is let in on a socket, and at what rate. It reads the hello, and hands the rest to a runner."""

import logging
from typing import Any
from urllib.parse import parse_qs

from starlette.types import Scope

from happytable.server.classes import Classes
from happytable.server.clock import now
from happytable.server.limits import Bucket, Buckets, Headcount, Limits
from happytable.server.origins import address_of, from_our_page
from happytable.server.pacing import Pacer
from happytable.server.tables import Tables
from happytable.server.websocket import WebSocket
from happytable.table.codes import device_of, is_class_code, tidy_code
from happytable.table.connections import Connection
from happytable.table.protocol.commands import Hello
from happytable.table.protocol.notices import Goodbye, encode
from happytable.table.protocol.reading import Reader
from happytable.table.protocol.refusals import Refusal
from happytable.table.runner import BaseRunner

logger = logging.getLogger("happytable")
_HELLO = Reader([Hello])


def _refuse(socket: WebSocket, refusal: Refusal) -> None:
    socket.send(encode([Goodbye(refusal.reason)]))
    socket.close()


class Admission:
    def __init__(self, tables: Tables, classes: Classes, limits: Limits, public_url: str | None) -> None:
        self._tables = tables
        self._classes = classes
        self.limits = limits
        self._public_url = public_url
        self._headcount = Headcount(limits)
        self._wrong_codes = Buckets(limits.wrong_codes)
        self._same_wrong_code = Buckets(limits.same_wrong_code)
        self._sockets: set[WebSocket] = set()
        self._pages: dict[str, Visitor] = {}
        """By the id that a page puts in each of its sockets' addresses."""
        self.pacer = Pacer()
        """Joining may load a table, and after a restart every page joins at once."""

    def opened(self, socket: WebSocket, scope: Scope) -> "Visitor":
        """A browser cannot read why a handshake was refused, so even a refusal comes after one."""
        query = parse_qs(scope["query_string"].decode(errors="replace"))
        code, page = (query.get(name, [""])[0][:64] for name in ("t", "page"))
        visitor = Visitor(self, socket, address_of(scope), tidy_code(code), page)
        if not from_our_page(scope, self._public_url):
            _refuse(socket, Refusal("wrong_origin"))
        elif not self._count_in(visitor):
            _refuse(socket, Refusal("too_many_connections"))
        else:
            self._sockets.add(socket)
            socket.leave_the_gate()
        return visitor

    def _count_in(self, visitor: "Visitor") -> bool:
        if self._headcount.enter(visitor.address):
            return True
        if (earlier := self._pages.get(visitor.page)) and earlier.address == visitor.address:
            earlier.drop()
        return self._headcount.enter(visitor.address)

    def replace_earlier(self, visitor: "Visitor") -> None:
        """A page has one socket, so its last is dead, although a lost network will not have closed it."""
        if (earlier := self._pages.get(visitor.page)) and earlier.device == visitor.device:
            earlier.drop()
        if visitor.page:
            self._pages[visitor.page] = visitor

    def closed(self, socket: WebSocket, visitor: "Visitor") -> None:
        if self._pages.get(visitor.page) is visitor:
            del self._pages[visitor.page]
        if socket in self._sockets:
            self._sockets.remove(socket)
            self._headcount.leave(visitor.address)

    def abort_all(self) -> None:
        for socket in self._sockets:
            socket.abort()

    def find_table(self, code: str, device: str, address: str) -> BaseRunner[Any]:
        """Or the class, if it is a class's code."""
        guessing = self._wrong_codes.empty(address, now())
        try:
            runner = self._classes.find(code) if is_class_code(code) else self._tables.find(code)
        except Refusal as refusal:
            if refusal.reason.code == "no_such_table":
                self._count_wrong(code, address)
            raise Refusal("too_many_guesses") if guessing else refusal from None
        # A right guess must look like a wrong one, but a classmate's guessing must not cost anyone a seat.
        if guessing and not runner.belongs(device):
            raise Refusal("too_many_guesses")
        return runner

    def _count_wrong(self, code: str, address: str) -> None:
        """Only a counted guess is free to repeat, or those made over the limit could all be checked later."""
        guess = f"{address} {code[:16]}"
        if not self._same_wrong_code.empty(guess, now()) and self._wrong_codes.take(address, now()):
            self._same_wrong_code.take(guess, now())


class Visitor:
    """One socket, from its opening to its close."""

    __slots__ = (
        "_admission",
        "_allowance",
        "_code",
        "_joined",
        "_socket",
        "_unread",
        "address",
        "device",
        "page",
    )

    def __init__(self, admission: Admission, socket: WebSocket, address: str, code: str, page: str) -> None:
        self._admission = admission
        self._socket = socket
        self.address = address
        self._code = code
        self.page = page
        self.device: str | None = None
        self._allowance = Bucket(admission.limits.messages, now())
        self._unread: list[bytes] | None = None
        """While it waits to join: its hello, and anything that it has sent since."""
        self._joined: tuple[BaseRunner[Any], Connection] | None = None

    def count_frame(self) -> bool:
        """Returns whether the socket is within its rate."""
        if not (allowed := self._allowance.take(now())):
            self._refuse(Refusal("too_fast"))
        return allowed

    def received(self, data: bytes) -> None:
        if not self.count_frame():
            return
        if len(data) > self._admission.limits.message_bytes:
            self._refuse(Refusal("too_large", most=self._admission.limits.message_bytes))
        elif self._joined:
            self._joined[0].receive(self._joined[1], data)
        elif self._unread:
            self._unread.append(data)
        else:
            self._unread = [data]
            self._socket.drop_after(None)
            self._admission.pacer.run(self._read_hello)

    def _read_hello(self) -> None:
        if not self._unread:
            return
        (hello, *later), self._unread = self._unread, None
        try:
            runner, connection = self._join(_HELLO.read(hello))
        except Refusal as refusal:
            self._refuse(refusal)
            return
        except Exception:
            # The pacer may be running this from another socket's callback.
            logger.exception("a page could not join table %s", self._code)
            self._socket.abort()
            return
        for data in later:
            runner.receive(connection, data)

    def _join(self, hello: Hello) -> tuple[BaseRunner[Any], Connection]:
        self.device = device_of(hello.token)
        self._admission.replace_earlier(self)
        runner = self._admission.find_table(self._code, self.device, self.address)
        self._joined = runner, Connection(self.device, hello.screen)
        runner.join(self._joined[1], self._socket)
        return self._joined

    def _refuse(self, refusal: Refusal) -> None:
        self._unread = None
        _refuse(self._socket, refusal)

    def drop(self) -> None:
        """Its places are free at once, and not only when the event loop reports the close."""
        self._socket.abort()
        self.closed()

    def closed(self) -> None:
        self._admission.closed(self._socket, self)
        self._unread = None
        if self._joined:
            self._joined[0].leave(self._joined[1])

"""Who is let in on a socket, and at what rate. It reads the hello, and hands the rest to a runner."""

from urllib.parse import parse_qs

from starlette.types import Scope

from happytable.server.clock import now
from happytable.server.codes import device_of, tidy_code
from happytable.server.limits import Bucket, Buckets, Headcount, Limits
from happytable.server.origins import address_of, from_our_page
from happytable.server.tables import Tables
from happytable.server.websocket import WebSocket
from happytable.table.connections import Connection
from happytable.table.protocol.commands import VERSION, Hello
from happytable.table.protocol.notices import Goodbye, encode
from happytable.table.protocol.reading import Reader
from happytable.table.protocol.refusals import Refusal
from happytable.table.runner import Runner

_HELLO = Reader([Hello])


def _refuse(socket: WebSocket, refusal: Refusal) -> None:
    socket.send(encode([Goodbye(refusal.reason)]))
    socket.close()


class Admission:
    def __init__(self, tables: Tables, limits: Limits, public_url: str | None) -> None:
        self._tables = tables
        self.limits = limits
        self._public_url = public_url
        self._headcount = Headcount(limits)
        self._wrong_codes = Buckets(limits.wrong_codes)
        self._sockets: set[WebSocket] = set()

    def opened(self, socket: WebSocket, scope: Scope) -> "Visitor":
        """A browser cannot read why a handshake was refused, so even a refusal comes after one."""
        address = address_of(scope)
        if not from_our_page(scope, self._public_url):
            _refuse(socket, Refusal("wrong_origin"))
        elif not self._headcount.enter(address):
            _refuse(socket, Refusal("too_many_connections"))
        else:
            self._sockets.add(socket)
        code = parse_qs(scope["query_string"].decode(errors="replace")).get("t", [""])[0]
        return Visitor(self, socket, address, tidy_code(code))

    def closed(self, socket: WebSocket, address: str) -> None:
        if socket in self._sockets:
            self._sockets.remove(socket)
            self._headcount.leave(address)

    def abort_all(self) -> None:
        for socket in self._sockets:
            socket.abort()

    def find_table(self, code: str, device: str, address: str) -> Runner:
        guessing = self._wrong_codes.empty(address, now())
        try:
            runner = self._tables.find(code)
        except Refusal as refusal:
            if refusal.reason.code == "no_such_table":
                self._wrong_codes.take(address, now())
            raise Refusal("too_many_guesses") if guessing else refusal from None
        # A right guess must look like a wrong one, but a classmate's guessing must not cost anyone a seat.
        if guessing and not runner.table.permissions.belongs(device):
            raise Refusal("too_many_guesses")
        return runner


class Visitor:
    """One socket, from its opening to its close."""

    __slots__ = ("_address", "_admission", "_allowance", "_code", "_joined", "_socket")

    def __init__(self, admission: Admission, socket: WebSocket, address: str, code: str) -> None:
        self._admission = admission
        self._socket = socket
        self._address = address
        self._code = code
        self._allowance = Bucket(admission.limits.messages, now())
        self._joined: tuple[Runner, Connection] | None = None

    def received(self, data: bytes) -> None:
        try:
            if not self._allowance.take(now()):
                raise Refusal("too_fast")
            if len(data) > self._admission.limits.message_bytes:
                raise Refusal("too_large", most=self._admission.limits.message_bytes)
            if self._joined:
                self._joined[0].receive(self._joined[1], data)
            else:
                self._join(_HELLO.read(data))
        except Refusal as refusal:
            _refuse(self._socket, refusal)

    def _join(self, hello: Hello) -> None:
        if hello.version != VERSION:
            raise Refusal("outdated")
        connection = Connection(device_of(hello.token), hello.screen)
        runner = self._admission.find_table(self._code, connection.device, self._address)
        self._socket.drop_after(None)
        self._joined = runner, connection
        runner.join(connection, self._socket)

    def closed(self) -> None:
        self._admission.closed(self._socket, self._address)
        if self._joined:
            self._joined[0].leave(self._joined[1])

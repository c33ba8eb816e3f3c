"""The conversation on a page's socket, from its hello to its close."""

from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.types import Scope

from happytable.server.codes import device_of, tidy_code
from happytable.server.hall import Hall, LiveTable, clock
from happytable.server.limits import Bucket, Buckets, Headcount, household
from happytable.server.wires import Wire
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


class Door:
    """Who is let in."""

    def __init__(self, hall: Hall, public_url: str | None) -> None:
        self._hall = hall
        self.limits = hall.limits
        self._public_url = public_url
        self._headcount = Headcount(hall.limits)
        self._wrong_codes = Buckets(hall.limits.wrong_codes)
        self._inside: set[Wire] = set()

    def welcome(self, wire: Wire, scope: Scope) -> "Conversation":
        """A browser cannot read why a handshake was refused, so even a refusal comes after one."""
        address = address_of(scope)
        if not from_our_page(scope, self._public_url):
            wire.refuse(Refusal("wrong_origin"))
        elif not self._headcount.enter(address):
            wire.refuse(Refusal("too_many_connections"))
        else:
            self._inside.add(wire)
        return Conversation(self, wire, address)

    def see_out(self, wire: Wire, address: str) -> None:
        if wire in self._inside:
            self._inside.remove(wire)
            self._headcount.leave(address)

    def shut(self) -> None:
        for wire in self._inside:
            wire.abort()

    def greet(self, hello: Incoming, address: str) -> tuple[LiveTable, Link]:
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


class Conversation:
    __slots__ = ("_address", "_allowance", "_door", "_visit", "_wire")

    def __init__(self, door: Door, wire: Wire, address: str) -> None:
        self._door = door
        self._wire = wire
        self._address = address
        self._allowance = Bucket(door.limits.messages, clock())
        self._visit: tuple[LiveTable, Link] | None = None

    def hear(self, data: bytes) -> None:
        try:
            if not self._allowance.take(clock()):
                raise Refusal("too_fast")
            if len(data) > self._door.limits.message_bytes:
                raise Refusal("too_large", most=self._door.limits.message_bytes)
            self._obey(read_message(data))
        except Refusal as refusal:
            if self._visit and isinstance(refusal, Unreadable):
                self._wire.put([Answer(refusal.command_id, refusal.reason)])
            else:
                self._wire.refuse(refusal)

    def _obey(self, message: Incoming) -> None:
        if self._visit is None:
            table, link = self._visit = self._door.greet(message, self._address)
            self._wire.drop_after(None)
            table.join(link, self._wire)
        elif isinstance(message, Hello):
            raise Refusal("malformed", why="a second hello")
        else:
            self._visit[0].receive(self._visit[1], message)

    def hung_up(self) -> None:
        self._door.see_out(self._wire, self._address)
        if self._visit:
            self._visit[0].leave(self._visit[1])

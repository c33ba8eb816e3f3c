"""Requests by which whoever is at the server's computer gives a device its past. Only a server has them."""

import msgspec

from happytable.requests.devices import PastTable
from happytable.requests.request import Request
from happytable.table.protocol.choices import Face
from happytable.table.protocol.commands import Token


class AskedComputer(msgspec.Struct):
    key: str
    """The computer's, if this browser has ever been given one."""


class Computer(msgspec.Struct):
    here: bool
    asking: int = 0
    """How many devices are asking for their past. Only the computer is told."""


class AskForPast(msgspec.Struct):
    token: Token
    number: str | None = None
    """The one that the page is showing, if it has asked already."""


class AskedForPast(msgspec.Struct):
    number: str
    """To be typed at the computer, so that no slip gives a past to the wrong device."""
    tables: list[PastTable] | None
    """None until a past has been given. Then its latest tables, with unfinished games first."""


class PastDevices(msgspec.Struct):
    token: Token
    key: str
    number: str


class PastPerson(msgspec.Struct, frozen=True):
    name: str
    face: Face | None
    """A finished game does not keep it."""


class PastDevice(msgspec.Struct):
    id: str
    people: list[PastPerson]
    last_used: int
    games: int
    """Finished."""
    runs: int
    """Of practice."""


class GivePast(msgspec.Struct):
    key: str
    number: str
    device: str


HANDOVER_REQUESTS = (
    Request("computer", AskedComputer, Computer),
    Request("ask_for_past", AskForPast, AskedForPast),
    Request("past_devices", PastDevices, list[PastDevice]),
    Request("give_past", GivePast, None),
)

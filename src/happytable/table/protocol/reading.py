"""Reading a page's messages, which may be anything at all."""

import re
from collections.abc import Iterable
from functools import reduce
from operator import or_
from typing import Generic, TypeVar

import msgspec

from happytable.table.protocol.commands import ID, Message
from happytable.table.protocol.refusals import Refusal

MAX_NESTING = 6
_UNREADABLE = (msgspec.DecodeError, RecursionError, UnicodeError)
_ID = re.compile(rf'"id"\s*:\s*"({ID})"'.encode())

Kind = TypeVar("Kind", bound=Message)


class Unreadable(Refusal):
    """`command_id` is the message's id, if it had one, so that the refusal can answer it."""

    command_id: str | None = None


class Reader(Generic[Kind]):
    def __init__(self, kinds: Iterable[type[Kind]]) -> None:
        self._decoder: msgspec.json.Decoder[Kind] = msgspec.json.Decoder(reduce(or_, kinds))

    def read(self, data: bytes) -> Kind:
        """Raises Unreadable."""
        try:
            message = self._decoder.decode(data)
        except _UNREADABLE as error:
            raise _unreadable(
                data, "nested too deeply" if type(error) is RecursionError else str(error)
            ) from None
        could_be_deep = data.count(b"{") + data.count(b"[") > MAX_NESTING
        if could_be_deep and _too_deep(msgspec.structs.asdict(message), MAX_NESTING):
            raise _unreadable(data, "nested too deeply")
        return message

    def can_read(self, data: bytes) -> bool:
        try:
            self.read(data)
        except Unreadable:
            return False
        return True


class _Envelope(msgspec.Struct):
    id: str | None = None


def _too_deep(value: object, levels: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    inner = value.values() if isinstance(value, dict) else value
    return levels == 0 or any(_too_deep(each, levels - 1) for each in inner)


def command_id_in(data: bytes) -> str | None:
    try:
        envelope = msgspec.json.decode(data, type=_Envelope)
    except _UNREADABLE:
        # Unless the refusal names the command, the page waits for ever and sends it again and again.
        ids = _ID.findall(data)
        envelope = _Envelope(ids[-1].decode() if ids else None)
    return envelope.id and envelope.id[:32]


def _unreadable(data: bytes, why: str) -> Unreadable:
    refusal = Unreadable("malformed", why=why[:200])
    refusal.command_id = command_id_in(data)
    return refusal

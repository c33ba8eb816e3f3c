"""Answers as JSON. Workers import this, so it imports no web server."""

import gzip
from collections.abc import Callable
from typing import NamedTuple

import msgspec

from happytable.table.protocol.refusals import Reason, Refusal


class Encoded(NamedTuple):
    """JSON that is ready to send."""

    plain: bytes
    zipped: bytes | None


def encoded(value: object) -> Encoded:
    plain = msgspec.json.encode(value)
    return Encoded(plain, gzip.compress(plain, compresslevel=3) if len(plain) > 1000 else None)


def encoded_result(function: Callable[..., object], *arguments: object) -> Encoded | Reason:
    try:
        return encoded(function(*arguments))
    except Refusal as refusal:
        return refusal.reason

"""Reading a request's body and writing its answer, as every route of the API does."""

import gzip
import sqlite3
from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple

import msgspec
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from happytable.server.origins import from_our_page
from happytable.server.static import SAFETY
from happytable.table.protocol.refusals import Refusal

PRIVATE = {**SAFETY, "Cache-Control": "no-store"}
_STATUS: dict[str, int] = {
    "busy": 503,
    "no_such_exercise": 404,
    "no_such_game": 404,
    "storage": 507,
    "too_fast": 429,
    "too_large": 413,
    "too_many_tables": 429,
    "wrong_origin": 403,
}


class Encoded(NamedTuple):
    """JSON that is ready to send. A large answer is encoded in a worker."""

    plain: bytes
    zipped: bytes | None


def encoded(value: Any) -> Encoded:
    plain = msgspec.json.encode(value)
    return Encoded(plain, gzip.compress(plain, compresslevel=3) if len(plain) > 1000 else None)


def json_response(request: Request, value: Any, status: int = 200) -> Response:
    plain, zipped = value if isinstance(value, Encoded) else encoded(value)
    if zipped and "gzip" in request.headers.get("accept-encoding", ""):
        return Response(zipped, status, {**PRIVATE, "Content-Encoding": "gzip"}, "application/json")
    return Response(plain, status, PRIVATE, "application/json")


def endpoint(
    handle: Callable[[Request], Awaitable[Any]], public_url: str | None
) -> Callable[[Request], Awaitable[Response]]:
    """`handle` returns a response or a value to send as JSON, or it raises Refusal."""

    async def answer(request: Request) -> Response:
        try:
            if not from_our_page(request.scope, public_url):
                raise Refusal("wrong_origin")
            value = await handle(request)
        except Refusal as refusal:
            return json_response(request, refusal.reason, _STATUS.get(refusal.reason.code, 400))
        except sqlite3.Error as error:
            return json_response(request, Refusal("storage", why=str(error)).reason, _STATUS["storage"])
        except ClientDisconnect:
            return Response(status_code=400)
        return value if isinstance(value, Response) else json_response(request, value)

    return answer


async def read_body(request: Request, most: int) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > most:
            raise Refusal("too_large", most=most)
    return bytes(body)

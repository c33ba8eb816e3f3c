"""What the page asks for over HTTP. Like the socket's messages, these routes are private to it."""

import gzip
import sqlite3
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, TypeVar
from urllib.parse import urlsplit

import msgspec
import segno
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from happytable.core.errors import BadRecord
from happytable.core.records import read_record
from happytable.server.addresses import Site, is_local, is_loopback
from happytable.server.clock import now
from happytable.server.codes import device_of
from happytable.server.limits import Buckets, Limits
from happytable.server.origins import address_of, from_our_page
from happytable.server.reviews import Reviews
from happytable.server.static import SAFETY
from happytable.server.storage import Database
from happytable.server.tables import Tables
from happytable.table.protocol.commands import Token
from happytable.table.protocol.refusals import Refusal
from happytable.table.replays import replay_of

Body = TypeVar("Body")
_STATUS: dict[str, int] = {
    "busy": 503,
    "no_such_game": 404,
    "storage": 507,
    "too_fast": 429,
    "too_large": 413,
    "too_many_tables": 429,
    "wrong_origin": 403,
}
_PRIVATE = {**SAFETY, "Cache-Control": "no-store"}


class _Mine(msgspec.Struct):
    """A token goes in a body, never in an address, which proxies log."""

    token: Token
    game: str = ""


class _Invitation(msgspec.Struct):
    page: str
    """The address at which the asking page was opened, less its query."""
    code: str


class Api:
    def __init__(
        self, tables: Tables, database: Database, reviews: Reviews, site: Site, limits: Limits
    ) -> None:
        self._tables = tables
        self._database = database
        self._limits = limits
        self._reviews = reviews
        self._site = site
        self._new_tables = Buckets(limits.new_tables)
        self._replays = Buckets(limits.replays)

    def routes(self) -> list[Route]:
        routes = [
            ("POST", "tables", self._new_table),
            ("POST", "invitations", self._invitations),
            ("POST", "games", self._my_games),
            ("POST", "games/forget", self._forget),
            ("GET", "games/{id}", self._download),
            ("POST", "replays", self._replay),
            ("GET", "reviews/{key}", self._review),
            ("GET", "lessons/{game}", self._lesson),
        ]
        return [
            Route(f"/api/{path}", self._answering(handle), methods=[method])
            for method, path, handle in routes
        ]

    def _answering(
        self, handle: Callable[[Request], Awaitable[Any]]
    ) -> Callable[[Request], Awaitable[Response]]:
        async def endpoint(request: Request) -> Response:
            try:
                if not from_our_page(request.scope, self._site.public_url):
                    raise Refusal("wrong_origin")
                answer = await handle(request)
            except Refusal as refusal:
                return _json(request, refusal.reason, _STATUS.get(refusal.reason.code, 400))
            except sqlite3.Error as error:
                return _json(request, Refusal("storage", why=str(error)).reason, _STATUS["storage"])
            except ClientDisconnect:
                return Response(status_code=400)
            return answer if isinstance(answer, Response) else _json(request, answer)

        return endpoint

    async def _read(self, request: Request, kind: type[Body]) -> Body:
        try:
            return msgspec.json.decode(await _body(request, self._limits.message_bytes), type=kind)
        except (ValueError, RecursionError) as error:
            raise Refusal("malformed", why=str(error)[:200]) from None

    async def _new_table(self, request: Request) -> Any:
        asked = await self._read(request, _Mine)
        if asked.game not in self._tables.plugins:
            raise Refusal("no_such_game")
        if not self._new_tables.take(address_of(request.scope), now()):
            raise Refusal("too_many_tables")
        return {"code": self._tables.create(asked.game, device_of(asked.token))}

    async def _invitations(self, request: Request) -> Any:
        """Links to a table, best first. The computer's other addresses are told only to its own network."""
        asked = await self._read(request, _Invitation)
        try:
            host = urlsplit(asked.page).hostname or ""
        except ValueError:
            host = ""
        if not (
            host and asked.code.isascii() and asked.code.isalnum() and len(asked.page + asked.code) < 300
        ):
            raise Refusal("malformed", why="that is no address of a table")
        if self._site.public_url:
            pages = self._site.urls()
        elif is_local(host) and request.client and is_local(request.client.host):
            ours = self._site.urls()
            pages = ours if is_loopback(host) else list(dict.fromkeys([asked.page, *ours]))
        else:
            pages = [asked.page]
        return [_invitation(page, asked.code) for page in pages]

    async def _my_games(self, request: Request) -> Any:
        # Every visit to the home page comes here, and a full disk must not hide the list.
        with suppress(sqlite3.Error):
            self._tables.sweep_now_and_then()
        return self._database.games_of(device_of((await self._read(request, _Mine)).token))

    async def _forget(self, request: Request) -> Any:
        asked = await self._read(request, _Mine)
        self._database.forget(device_of(asked.token), asked.game)
        return {}

    async def _download(self, request: Request) -> Any:
        """Only finished games are stored under an id."""
        record = self._database.record(request.path_params["id"])
        if record is None:
            raise Refusal("no_such_game")
        attachment = f'attachment; filename="happytable-{request.path_params["id"][:8]}.json"'
        return Response(record, 200, {**_PRIVATE, "Content-Disposition": attachment}, "application/json")

    async def _replay(self, request: Request) -> Any:
        if not self._replays.take(address_of(request.scope), now()):
            raise Refusal("too_fast")
        record = await _body(request, self._limits.upload_bytes)
        games = {name: plugin.rules for name, plugin in self._tables.plugins.items()}
        try:
            replay = replay_of(read_record(record, games))
        except BadRecord as error:
            raise Refusal("bad_record", why=str(error)) from None
        reviewer, key = self._tables.plugins[replay.game].reviewer, None
        with suppress(Refusal):
            key = reviewer and self._reviews.begin(reviewer, record)
        return {"replay": replay, "review": key, "has_coach": reviewer is not None}

    async def _review(self, request: Request) -> Any:
        return self._reviews.poll(request.path_params["key"])

    async def _lesson(self, request: Request) -> Any:
        plugin = self._tables.plugins.get(request.path_params["game"])
        if not (lesson := plugin and plugin.lesson()):
            raise Refusal("no_such_game")
        return lesson


def _invitation(page: str, code: str) -> dict[str, Any]:
    # LINE opens a link with this parameter in the phone's own browser, where the seat is remembered.
    url, host = f"{page}?t={code}&openExternalBrowser=1", urlsplit(page).hostname or ""
    reach = "this_computer" if is_loopback(host) else "same_wifi" if is_local(host) else "anywhere"
    rows = ["".join(map(str, row)) for row in segno.make_qr(url, error="m").matrix]
    return {"page": page, "url": url, "reach": reach, "qr": rows}


async def _body(request: Request, most: int) -> bytes:
    body = b""
    async for chunk in request.stream():
        body += chunk
        if len(body) > most:
            raise Refusal("too_large", most=most)
    return body


def _json(request: Request, value: Any, status: int = 200) -> Response:
    body, headers = msgspec.json.encode(value), _PRIVATE
    if len(body) > 1000 and "gzip" in request.headers.get("accept-encoding", ""):
        body, headers = gzip.compress(body, compresslevel=3), {**headers, "Content-Encoding": "gzip"}
    return Response(body, status, headers, "application/json")
